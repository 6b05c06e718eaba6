import type { Model } from '../model/model.ts';
import type { ReaderEvent } from '../reader/events.ts';
import { learn, rebuildReader } from '../reader/learn.ts';
import { newReader, type Reader } from '../reader/reader.ts';
import type { Database } from './database.ts';

/** The reader's events, and the state that is derived from them. */
export class Store {
  private writing: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly database: Database,
    private readonly model: Model,
    public reader: Reader,
  ) {}

  static async open(opening: Promise<Database>, loading: Promise<Model>): Promise<Store> {
    const database = await opening;
    const [stored, model] = await Promise.all([database.get('state', 'reader'), loading]);
    const store = new Store(database, model, stored ?? newReader(model.id));
    if (store.reader.modelId !== model.id) void store.delete([]);
    return store;
  }

  /** Resolves once the events are on disk. One whose id is stored already is ignored. */
  record(events: ReaderEvent[]): Promise<void> {
    return this.inTurn(async () => {
      const transaction = this.database.transaction(['events', 'state'], 'readwrite', {
        durability: 'strict',
      });
      const log = transaction.objectStore('events');
      const reader = structuredClone(this.reader);
      for (const event of events) {
        if (await log.getKey(event.id)) continue;
        await log.add(event);
        learn(this.model, reader, event);
      }
      await Promise.all([transaction.objectStore('state').put(reader, 'reader'), transaction.done]);
      this.reader = reader;
    });
  }

  /** Removes events, and with them what was learned from them. */
  delete(ids: string[]): Promise<void> {
    return this.inTurn(async () => {
      const transaction = this.database.transaction(['events', 'state'], 'readwrite', {
        durability: 'strict',
      });
      const log = transaction.objectStore('events');
      await Promise.all(ids.map((id) => log.delete(id)));
      const reader = rebuildReader(this.model, await log.getAll(), Date.now());
      await Promise.all([transaction.objectStore('state').put(reader, 'reader'), transaction.done]);
      this.reader = reader;
    });
  }

  private inTurn(write: () => Promise<void>): Promise<void> {
    const result = this.writing.then(write);
    this.writing = result.catch(() => undefined);
    return result;
  }
}
