import type { Model } from '../model/model.ts';
import { familiarity, levelIn } from './expertise.ts';
import type { ReaderFactors } from './factors.ts';
import { interestScore } from './interest.ts';
import { Column, recall } from './memory.ts';
import type { Reader } from './reader.ts';
import { freshness, traceSum } from './trace.ts';

/** What is left after a day: of a search, of a click on a mark, and of a mark passed over. */
export const ALPHA = { search: 0.7, click: 0.15, pass: 0.99 };

/** A term as the reader's state knows it. `sense` and `domain` are rows of the model, or -1. */
export interface TermIdentity {
  id: string;
  sense: number;
  domain: number;
}

const NOTHING = new Float32Array(Object.keys(Column).length);

export function readerFactors(
  model: Model,
  reader: Reader,
  { id, sense, domain }: TermIdentity,
  day: number,
): ReaderFactors {
  const row = recall(reader.memory, id) ?? NOTHING;
  // A term that the reader has asked about is not one that their level vouches for.
  const isJudgedByLevel = sense >= 0 && row[Column.DaysWanted] === 0;
  return {
    queryFreshness: freshness(row[Column.Searched], ALPHA.search, day) - 1,
    clickFreshness: freshness(row[Column.Clicked], ALPHA.click, day) - 1,
    interest: interestScore(model, reader, sense, domain, day),
    wanted: Math.log2(1 + Math.min(7, row[Column.DaysWanted])),
    passed: Math.log2(1 + traceSum(row[Column.Passed], ALPHA.pass, day)),
    familiar: isJudgedByLevel
      ? familiarity(levelIn(reader, model.domains[domain]), model.glossary.difficulty(sense))
      : 0,
  };
}

/** The reader has said "I know this" or "Not useful", and has not looked the term up since. */
export function isHidden(reader: Reader, id: string): boolean {
  return (recall(reader.memory, id) ?? NOTHING)[Column.Hidden] !== 0;
}
