import type { Database } from '../database.ts';
import type { Vocabulary } from './vocabulary.ts';

const BLOCK_QUERIES = 1 << 16;

/** Some distinct queries, with their tokens and their clicks, in flat arrays. */
export interface Block {
  size: number;
  /** Query `q` has the tokens from `tokenStarts[q]` up to `tokenStarts[q + 1]`, and its clicks likewise. */
  tokenStarts: Int32Array;
  clickStarts: Int32Array;
  /** For each query, the sum of its clicks' counts. */
  totals: Float64Array;
  forms: Int32Array;
  words: Int32Array;
  gaps: Uint8Array;
  sessions: Int32Array;
  hosts: Int32Array;
  days: Int32Array;
  counts: Int32Array;
  users: Int32Array;
}

interface Rows {
  texts: string[];
  clickStarts: Int32Array;
  clicks: Int32Array[];
}

/** Reads the tables `queries` and `clicks`. DuckDB fetches each block while the one before is tokenized. */
export async function* readBlocks(db: Database, vocabulary: Vocabulary): AsyncGenerator<Block> {
  let [firstQuery, firstClick] = [0, 0];
  for (let rows = await fetchRows(db, 0, 0); rows;) {
    firstQuery += rows.texts.length;
    firstClick += rows.clickStarts.at(-1)!;
    const next = fetchRows(db, firstQuery, firstClick);
    yield toBlock(rows, vocabulary);
    rows = await next;
  }
}

async function fetchRows(db: Database, firstQuery: number, firstClick: number): Promise<Rows | null> {
  const queries = slice('queries', firstQuery, BLOCK_QUERIES);
  // One long string crosses into JavaScript far faster than many short ones.
  const [{ lines }] = await db.rows<{ lines: string | null }>(
    `SELECT string_agg(replace(query, chr(10), ' '), chr(10) ORDER BY rowid) AS lines ${queries}`,
  );
  if (lines === null) return null;
  const [sizes] = await db.integers(`SELECT clicks ${queries}`);
  const clickStarts = new Int32Array(sizes.length + 1);
  sizes.forEach((size, query) => (clickStarts[query + 1] = clickStarts[query] + size));
  const clicks = await db.integers(slice('clicks', firstClick, clickStarts[sizes.length]));
  return { texts: lines.split('\n'), clickStarts, clicks };
}

function slice(table: string, first: number, size: number): string {
  return `FROM ${table} WHERE rowid >= ${first} AND rowid < ${first + size}`;
}

function toBlock({ texts, clickStarts, clicks }: Rows, vocabulary: Vocabulary): Block {
  const [sessions, hosts, days, counts, users] = clicks;
  const size = texts.length;
  const tokenStarts = new Int32Array(size + 1);
  const totals = new Float64Array(size);
  const forms: number[] = [];
  const gaps: number[] = [];
  for (let query = 0; query < size; query++) {
    vocabulary.encode(texts[query], forms, gaps);
    tokenStarts[query + 1] = forms.length;
    for (let click = clickStarts[query]; click < clickStarts[query + 1]; click++)
      totals[query] += counts[click];
  }
  const words = new Int32Array(forms.length);
  for (let at = 0; at < words.length; at++) words[at] = vocabulary.wordOf[forms[at]];
  const tokens = { tokenStarts, forms: new Int32Array(forms), words, gaps: new Uint8Array(gaps) };
  return { size, ...tokens, clickStarts, totals, sessions, hosts, days, counts, users };
}
