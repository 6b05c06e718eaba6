import { readFileSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import type { Database } from '../database.ts';
import { type Block, readBlocks } from './block.ts';
import { calendarOf } from './calendar.ts';
import { groupLog, NONE } from './sessions.ts';
import { Vocabulary } from './vocabulary.ts';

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
    for await (const block of readBlocks(db, corpus.vocabulary)) corpus.#add(block, db.scratchFile());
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
