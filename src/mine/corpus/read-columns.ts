import { createReadStream } from 'node:fs';
import { type Database, sqlText } from '../database.ts';
import type { ClickColumns, TokenColumns } from './block.ts';
import type { Vocabulary } from './vocabulary.ts';

const BLOCK_BYTES = 1 << 19;

/** Writes the table `queries` to a file, a line each. One long string crosses into JavaScript far faster than many. */
export async function writeQueries(db: Database): Promise<string> {
  const path = db.scratchFile();
  await db.run(`COPY (SELECT replace(query, chr(10), ' ') FROM queries) TO ${sqlText(path)}
    (FORMAT csv, HEADER false, QUOTE '', ESCAPE '', NEW_LINE '\\n')`);
  return path;
}

export async function* readTokens(path: string, vocabulary: Vocabulary): AsyncGenerator<TokenColumns> {
  let rest = '';
  for await (const chunk of createReadStream(path, { encoding: 'utf8', highWaterMark: BLOCK_BYTES })) {
    const text = rest + (chunk as string);
    const end = text.lastIndexOf('\n') + 1;
    rest = text.slice(end);
    yield vocabulary.encode(text.slice(0, end));
  }
}

/** The clicks of `size` rows of the table `queries`. */
export async function readClicks(
  db: Database,
  firstQuery: number,
  firstClick: number,
  size: number,
): Promise<ClickColumns> {
  const [sizes] = await db.integers(`SELECT clicks ${slice('queries', firstQuery, size)}`);
  const clickStarts = new Int32Array(size + 1);
  for (let query = 0; query < size; query++) clickStarts[query + 1] = clickStarts[query] + sizes[query];
  const [sessions, hosts, days, counts, users] = await db.integers(
    slice('clicks', firstClick, clickStarts[size]),
  );
  const totals = new Float64Array(size);
  for (let query = 0; query < size; query++) {
    for (let click = clickStarts[query]; click < clickStarts[query + 1]; click++)
      totals[query] += counts[click];
  }
  return { clickStarts, totals, sessions, hosts, days, counts, users };
}

function slice(table: string, first: number, size: number): string {
  return `FROM ${table} WHERE rowid >= ${first} AND rowid < ${first + size}`;
}
