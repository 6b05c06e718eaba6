import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Skips } from './skips.ts';

/** Turns the lines of one format into rows of tab-separated cells, which hold no tab or line break. */
export interface Tidier {
  readonly header: string[];
  /** How many lines `tidy` may read beyond its own. */
  readonly lookahead: number;
  tidy(lines: string[], at: number, line: number): string | null;
}

const FIRST_LINES = 100;
const WRITE_AHEAD = 1 << 22;

export function tidyRow(cells: string[]): string {
  return cells.map((cell) => cell.replace(/[\t\r\n]/g, ' ')).join('\t');
}

/**
 * Writes a text in the one dialect that DuckDB is given, each row led by the number of its line, and
 * returns its header. Left to sniff a dialect, DuckDB loses rows between stray quotes without a word.
 */
export async function writeTidy(
  batches: AsyncIterable<string[]>,
  chooseTidier: (firstLines: string[]) => Tidier,
  target: string,
  skips: Skips,
): Promise<string[]> {
  let tidier: Tidier | undefined;
  let waiting: string[] = [];
  let line = 1;
  const take = (count: number): string => {
    let text = '';
    for (let at = 0; at < count; at++, line++) {
      const row = tidier!.tidy(waiting, at, line);
      if (row?.includes('\ufffd'))
        skips.add('with unreadable characters (try --encoding windows-1252)', line);
      else if (row) text += `${line}\t${row}\n`;
    }
    waiting = waiting.slice(count);
    return text;
  };
  async function* texts(): AsyncGenerator<string> {
    for await (const batch of batches) {
      waiting = waiting.concat(batch);
      if (waiting.length < FIRST_LINES) continue;
      tidier ??= chooseTidier(waiting);
      yield take(waiting.length - tidier.lookahead);
    }
    tidier ??= chooseTidier(waiting);
    yield take(waiting.length);
  }
  await pipeline(texts, createWriteStream(target, { highWaterMark: WRITE_AHEAD }));
  return tidier!.header;
}
