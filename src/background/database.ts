import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Article } from '../explain/wikipedia.ts';
import type { ReaderEvent } from '../reader/events.ts';
import type { Reader } from '../reader/reader.ts';

interface Schema extends DBSchema {
  events: { key: string; value: ReaderEvent; indexes: { time: number } };
  state: { key: 'reader'; value: Reader };
  wikipedia: { key: string; value: { time: number; articles: Article[] } };
}

export type Database = IDBPDatabase<Schema>;

/** Step `n` takes the database from version `n` to `n + 1`. A released step never changes. */
const MIGRATIONS: ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore('events', { keyPath: 'id' }).createIndex('time', 'time');
    database.createObjectStore('state');
    database.createObjectStore('wikipedia');
  },
];

export function openDatabase(): Promise<Database> {
  return openDB<Schema>('termlight', MIGRATIONS.length, {
    upgrade(database, oldVersion) {
      for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(database);
    },
  });
}
