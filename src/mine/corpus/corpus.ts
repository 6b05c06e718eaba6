import { setImmediate } from 'node:timers/promises';
import type { Database } from '../database.ts';
import type { Block, ClickColumns, TokenColumns } from './block.ts';
import { calendarOf } from './calendar.ts';
import { ColumnFile } from './column-file.ts';
import { readClicks, readTokens, writeQueries } from './read-columns.ts';
import { groupClicks, groupQueries, NONE } from './sessions.ts';
import { Vocabulary } from './vocabulary.ts';

/** A tokenized log. It lies on disk, and a scan holds one block of it in memory at a time. */
export class Corpus {
  records = 0;
  sessions = 0;
  namesUsers = false;
  hosts: string[] = [];
  calendar = calendarOf(new Map());
  readonly #tokens: ColumnFile<TokenColumns>;
  readonly #clicks: ColumnFile<ClickColumns>;

  private constructor(
    readonly vocabulary: Vocabulary,
    db: Database,
  ) {
    this.#tokens = new ColumnFile(db.scratchFile());
    this.#clicks = new ColumnFile(db.scratchFile());
  }

  /** Takes the place of `input.log`. */
  static async build(db: Database, headlines: boolean): Promise<Corpus> {
    const corpus = new Corpus(new Vocabulary(headlines), db);
    await groupQueries(db);
    const queries = await writeQueries(db);
    // DuckDB sorts the clicks while this thread tokenizes. If one fails, the other ends before the files go.
    const both = [corpus.#addTokens(queries), groupClicks(db)] as const;
    await Promise.allSettled(both);
    const [sizes] = await Promise.all(both);
    await corpus.#addClicks(db, sizes);
    await corpus.#describe(db);
    await db.run('DROP TABLE queries; DROP TABLE clicks; DROP TABLE hosts');
    return corpus;
  }

  /** A block is good until the next is read. */
  async *blocks(): AsyncGenerator<Block> {
    const clicks = this.#clicks[Symbol.iterator]();
    for (const tokens of this.#tokens) {
      yield { size: tokens.tokenStarts.length - 1, ...tokens, ...(clicks.next().value as ClickColumns) };
      // Lets Ctrl-C through.
      await setImmediate();
    }
  }

  async scan(visit: (block: Block, query: number) => void): Promise<void> {
    for await (const block of this.blocks()) {
      for (let query = 0; query < block.size; query++) visit(block, query);
    }
  }

  /** Returns the number of queries in each block. */
  async #addTokens(path: string): Promise<number[]> {
    const sizes = [];
    for await (const tokens of readTokens(path, this.vocabulary)) {
      sizes.push(tokens.tokenStarts.length - 1);
      this.#tokens.add(tokens);
    }
    return sizes;
  }

  async #addClicks(db: Database, sizes: number[]): Promise<void> {
    let [firstQuery, firstClick] = [0, 0];
    for (const size of sizes) {
      const clicks = await readClicks(db, firstQuery, firstClick, size);
      firstQuery += size;
      firstClick += clicks.clickStarts[size];
      this.#clicks.add(clicks);
    }
  }

  async #describe(db: Database): Promise<void> {
    const hosts = await db.rows<{ host: string }>('SELECT host FROM hosts ORDER BY id');
    this.hosts = hosts.map(({ host }) => host);
    const daily = await db.rows<{ day: number; records: number; session: number; user: number }>(
      `SELECT day, sum(count)::DOUBLE AS records, max(session) AS session, max("user") AS "user" FROM clicks GROUP BY day`,
    );
    for (const { records, session, user } of daily) {
      this.records += records;
      this.sessions = Math.max(this.sessions, session + 1);
      this.namesUsers ||= user !== NONE;
    }
    this.calendar = calendarOf(
      new Map(daily.flatMap(({ day, records }) => (day === NONE ? [] : [[day, records]]))),
    );
  }
}
