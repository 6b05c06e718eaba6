import { join } from 'node:path';
import { readTable } from '../../src/mine/compile/table.ts';

/** A model-written sentence, and the term in it that the file puts in square brackets. */
export interface SentenceExample {
  isTechnical: boolean;
  text: string;
  start: number;
  end: number;
}

export function readExamples(file: string): SentenceExample[] {
  return readTable(join(import.meta.dirname, 'examples', file), ['use', 'sentence']).map(({ cells }) => ({
    isTechnical: cells.use === 'technical',
    text: cells.sentence.replace(/\[(.*?)\]/, '$1'),
    start: cells.sentence.indexOf('['),
    end: cells.sentence.indexOf(']') - 1,
  }));
}
