import { readFileSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import type { Database } from '../database.ts';
import { calendarOf } from './calendar.ts';
import { groupLog, NONE } from './sessions.ts';
import { Vocabulary } from './vocabulary.ts';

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

/** A tokenized log. It lies on disk, and a scan holds one block of it in memory at a time. */
export class Corpus {
  records = 0;
  tokens = 0;
  sessions = 0;
  namesUsers = false;
  hosts: string[] = [];
  calendar = calendarOf(new Map());
  readonly #files: string[] = [];

  private constructor(readonly vocabulary: Vocabulary) {}

  /** Takes the place of `input.log`. */
  static async build(db: Database, headlines: boolean): Promise<Corpus> {
    await groupLog(db);
    const corpus = new Corpus(new Vocabulary(headlines));
    for (let firstQuery = 0, firstClick = 0; ; firstQuery += BLOCK_QUERIES) {
      const block = await readBlock(db, corpus.vocabulary, firstQuery, firstClick);
      if (block.size === 0) break;
      firstClick += block.counts.length;
      corpus.#add(block, db.scratchFile());
    }
    corpus.hosts = (await db.rows<{ host: string }>('SELECT host FROM hosts ORDER BY id')).map(
      (row) => row.host,
    );
    const daily = await db.rows<{ day: number; records: number }>(
      `SELECT day, sum(count)::DOUBLE AS records FROM clicks WHERE day <> ${NONE} GROUP BY day`,
    );
    corpus.calendar = calendarOf(new Map(daily.map(({ day, records }) => [day, records])));
    await db.run('DROP TABLE queries; DROP TABLE clicks; DROP TABLE hosts');
    return corpus;
  }

  async *blocks(): AsyncGenerator<Block> {
    for (const file of this.#files) {
      // Lets Ctrl-C through.
      await setImmediate();
      yield deserialize(readFileSync(file)) as Block;
    }
  }

  async scan(visit: (block: Block, query: number) => void): Promise<void> {
    for await (const block of this.blocks()) {
      for (let query = 0; query < block.size; query++) visit(block, query);
    }
  }

  #add(block: Block, file: string): void {
    block.totals.forEach((total, query) => {
      this.records += total;
      this.tokens += total * (block.tokenStarts[query + 1] - block.tokenStarts[query]);
    });
    for (const session of block.sessions) this.sessions = Math.max(this.sessions, session + 1);
    this.namesUsers ||= block.users.some((user) => user !== NONE);
    writeFileSync(file, serialize(block));
    this.#files.push(file);
  }
}

async function readBlock(
  db: Database,
  vocabulary: Vocabulary,
  firstQuery: number,
  firstClick: number,
): Promise<Block> {
  const slice = (table: string, first: number, size: number): string =>
    `FROM ${table} WHERE rowid >= ${first} AND rowid < ${first + size}`;
  const queries = await db.connection.runAndReadAll(
    `SELECT query, clicks ${slice('queries', firstQuery, BLOCK_QUERIES)}`,
  );
  const [texts = [], clicks = []] = queries.getColumns() as [string[], number[]];
  const size = texts.length;
  const tokenStarts = new Int32Array(size + 1);
  const clickStarts = new Int32Array(size + 1);
  const forms: number[] = [];
  const gaps: number[] = [];
  texts.forEach((text, query) => {
    vocabulary.encode(text, forms, gaps);
    tokenStarts[query + 1] = forms.length;
    clickStarts[query + 1] = clickStarts[query] + clicks[query];
  });
  const [sessions, hosts, days, counts, users] = await db.integers(
    slice('clicks', firstClick, clickStarts[size]),
  );
  const totals = new Float64Array(size);
  for (let query = 0; query < size; query++) {
    for (let click = clickStarts[query]; click < clickStarts[query + 1]; click++)
      totals[query] += counts[click];
  }
  const words = new Int32Array(forms.map((form) => vocabulary.wordOf[form]));
  const tokens = { tokenStarts, forms: new Int32Array(forms), words, gaps: new Uint8Array(gaps) };
  return { size, ...tokens, clickStarts, totals, sessions, hosts, days, counts, users };
}
