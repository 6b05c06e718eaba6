import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import type { Article } from '../../explain/wikipedia.ts';
import type { StorageProblem } from '../../platform/reader-data.ts';
import type { ReaderEvent } from '../../reader/events.ts';
import type { LoadedModel } from './models.ts';
import type { State } from './state.ts';

/** docs/formats.md describes these stores. */
interface Schema extends DBSchema {
  events: { key: string; value: ReaderEvent; indexes: { time: IDBValidKey[]; type: IDBValidKey[] } };
  state: { key: 'reader' | 'probe'; value: State };
  model: { key: 'loaded'; value: LoadedModel };
  wikipedia: { key: string; value: { time: number; articles: Article[] }; indexes: { time: number } };
}

export type Database = IDBPDatabase<Schema>;
type Writing = IDBPTransaction<Schema, ['events', 'state'], 'readwrite'>;
export type Log = IDBPObjectStore<Schema, ['events', 'state'], 'events', 'readwrite'>;

export const DATABASE = 'termlight';

/**
 * Step `n` takes the database from version `n` to `n + 1`. A released step never changes.
 * A release that changes the shape of `State` adds a step that clears the `state` store.
 */
const MIGRATIONS: ((database: Database) => void)[] = [
  (database) => {
    const events = database.createObjectStore('events', { keyPath: 'id' });
    events.createIndex('time', ['time', 'id']);
    events.createIndex('type', ['type', 'time', 'id']);
    database.createObjectStore('state');
    database.createObjectStore('model');
    database.createObjectStore('wikipedia').createIndex('time', 'time');
  },
];

export const DATABASE_VERSION = MIGRATIONS.length;

/** Calls `onClose` if the browser ends the connection, or another connection needs it to end. */
export async function openDatabase(onClose: () => void): Promise<Database> {
  const database = await openDB<Schema>(DATABASE, DATABASE_VERSION, {
    upgrade(upgraded, oldVersion) {
      for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(upgraded);
    },
    blocking() {
      database.close();
      onClose();
    },
    terminated: onClose,
  });
  return database;
}

/** Reads the database at whatever version it has, so that even a newer Termlight's events can be exported. */
export async function readAsItIs<Result>(read: (database: Database) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>(DATABASE);
  return read(database).finally(() => database.close());
}

export function problemOf(error: unknown): StorageProblem {
  const { name } = error as DOMException;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'unavailable';
}

/** Resolves once all that `write` did is on disk. If anything fails, none of it is. */
export async function transact<Result>(
  database: Database,
  write: (transaction: Writing) => Promise<Result>,
): Promise<Result> {
  const transaction = database.transaction(['events', 'state'], 'readwrite', { durability: 'strict' });
  const writing = write(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  const [result] = await Promise.all([writing, transaction.done]);
  return result;
}
