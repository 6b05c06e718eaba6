import { deleteDB, unwrap } from 'idb';
import { openModel, type Model } from '../../model/model.ts';
import type { StorageProblem } from '../../platform/reader-data.ts';
import { byTime, type ReaderEvent } from '../../reader/events.ts';
import { learn } from '../../reader/learn.ts';
import { DATABASE, openDatabase, problemOf, transact, type Database, type Log } from './database.ts';
import { modelInUse } from './models.ts';
import { blankState, type State } from './state.ts';

/** Marks do not wait longer than this for a database that will not open. */
const PATIENCE_MS = 5000;
const ADDS_AT_ONCE = 500;

/** The reader's events, and the state that is derived from them. Without a database it holds a new reader. */
export class Store {
  /** Rises with every change to the log. */
  revision = 0;
  /** Rises with every change that spoils a rebuild under way. */
  upheavals = 0;
  private lastWrite: Promise<unknown> = Promise.resolve();

  private constructor(
    private connection: Database | StorageProblem,
    readonly bundled: Model,
    public model: Model,
    public state: State,
    private readonly onClose: () => void,
  ) {}

  /** After `onClose` the store is spent, and another must be opened. */
  static async open(loadingModel: Promise<Model>, onClose: () => void): Promise<Store> {
    const reading = openDatabase(onClose).then(async (database) => {
      const stored = [database.get('model', 'loaded'), database.get('state', 'reader')] as const;
      return [database, ...(await Promise.all(stored))] as const;
    });
    const givingUp = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error()));
    const [bundled, [connection, loaded, state]] = await Promise.all([
      loadingModel,
      Promise.race([reading, givingUp]).catch((error: unknown) => {
        // If it was only slow, the next message tries again.
        reading.then(
          ([database]) => (database.close(), onClose()),
          () => undefined,
        );
        return [problemOf(error), undefined, undefined] as const;
      }),
    ]);
    const model = modelInUse(bundled, loaded);
    return new Store(connection, bundled, model, state ?? blankState(model), onClose);
  }

  /** Null if it could not be opened. */
  get database(): Database | null {
    return typeof this.connection === 'string' ? null : this.connection;
  }

  /** Learns from events as they happen, and resolves once they are on disk. An id that is stored already is ignored. */
  record(events: ReaderEvent[]): Promise<void> {
    return this.change(async (log) => {
      const stored = await Promise.all(events.map(({ id }) => log.getKey(id)));
      const fresh = events.filter((_, index) => stored[index] === undefined).sort(byTime);
      if (fresh.length === 0) return null;
      const state = structuredClone(this.state);
      for (const event of fresh) {
        unwrap(log).add(event);
        learn(this.model, state.reader, event);
        if (event.type === 'open' || event.type === 'lookup') state.cards++;
      }
      return { ...state, isFitted: false, untrimmed: state.untrimmed + fresh.length };
    });
  }

  /** Adds past events, all or none, for the next rebuild to learn from. Returns how many were new. */
  async merge(events: ReaderEvent[]): Promise<number> {
    let fresh: ReaderEvent[] = [];
    await this.change(async (log) => {
      const stored = new Set(await log.getAllKeys());
      fresh = events.filter(({ id }) => !stored.has(id));
      for (const [count, event] of fresh.entries()) {
        // Waiting now and then lets pages be answered in between.
        if (count % ADDS_AT_ONCE === 0) await log.add(event);
        else unwrap(log).add(event);
      }
      return fresh.length === 0 ? null : { ...this.outdatedState(), untrimmed: Infinity };
    });
    return fresh.length;
  }

  /** The next rebuild removes what was learned from them. */
  delete(ids: string[]): Promise<void> {
    return this.change((log) => {
      for (const id of ids) unwrap(log).delete(id);
      return ids.length === 0 ? null : this.outdatedState();
    });
  }

  /** Replaces the state, unless `next` gives null. No write comes between its reads and that. */
  updateState(next: (database: Database) => State | null | Promise<State | null>): Promise<void> {
    return this.inTurn(async (database) => {
      const state = await next(database);
      if (!state) return;
      await transact(database, async (transaction) => {
        // With no events there is nothing to remember, and an erased database stays empty.
        const states = transaction.objectStore('state');
        await ((await transaction.objectStore('events').openKeyCursor())
          ? states.put(state, 'reader')
          : states.clear());
      });
      this.state = state;
    });
  }

  /** With null, goes back to the bundled model. */
  useModel(bytes: ArrayBuffer | null): Promise<void> {
    return this.inTurn(async (database) => {
      if (bytes) await database.put('model', { bytes, chosenOver: this.bundled.id }, 'loaded');
      else await database.clear('model');
      this.model = bytes ? openModel(bytes) : this.bundled;
      this.upheavals++;
    });
  }

  /** Tries a write as large as an event's, since only a write shows that the disk is full. */
  async problem(): Promise<StorageProblem | null> {
    if (typeof this.connection === 'string') return this.connection;
    return this.inTurn(async (database) => {
      await database.put('state', blankState(this.model), 'probe');
      await database.delete('state', 'probe');
    }).then(() => null, problemOf);
  }

  async erase(): Promise<void> {
    await this.lastWrite;
    this.database?.close();
    this.connection = 'unavailable';
    const deleting = deleteDB(DATABASE);
    this.onClose();
    await deleting;
  }

  private outdatedState(): State {
    this.upheavals++;
    return { ...this.state, builtBy: null };
  }

  /** Changes the log and the state in one transaction. `edit` gives null if it changed nothing. */
  private change(edit: (log: Log) => State | null | Promise<State | null>): Promise<void> {
    return this.inTurn(async (database) => {
      const state = await transact(database, async (transaction) => {
        const edited = await edit(transaction.objectStore('events'));
        if (edited) await transaction.objectStore('state').put(edited, 'reader');
        return edited;
      });
      if (!state) return;
      this.state = state;
      this.revision++;
    });
  }

  private inTurn(write: (database: Database) => Promise<void>): Promise<void> {
    const written = this.lastWrite.then(() => {
      if (!this.database) throw new Error("Termlight cannot save to this browser's storage.");
      return write(this.database);
    });
    this.lastWrite = written.catch(() => undefined);
    return written;
  }
}
