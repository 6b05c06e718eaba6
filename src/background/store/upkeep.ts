import { inSlices } from '../../platform/slices.ts';
import type { ReaderEvent } from '../../reader/events.ts';
import { learn } from '../../reader/learn.ts';
import { newReader } from '../../reader/reader.ts';
import { REFIT_EVENTS, refitInSteps } from '../../reader/refit.ts';
import type { Database } from './database.ts';
import { eventsAfter, idsBeyond, newestEvents } from './event-log.ts';
import { workOwed } from './state.ts';
import type { Store } from './store.ts';

/** Past these the oldest are dropped. Only a refit looks at `read` events, and never further back than this. */
export const LOG_LIMITS = { pass: 100_000, read: REFIT_EVENTS };

/** Work starts only after this long without a message, so that it stays out of a page's way. */
const QUIET_MS = 1500;
/** A page's message waits no longer than this behind a refit. */
const SLICE_MS = 3;

/** The slow work that keeps the store's state in line with its log. It can be cut off anywhere, and starts again. */
export class Upkeep {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly release: string,
    /** Tells the browser that the worker is not idle. */
    private readonly stayAwake: () => void,
  ) {}

  /** Puts the work off until things are quiet. */
  whenQuiet(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.finish(), QUIET_MS);
  }

  /** Does all that is owed now. Work that fails, as on a full disk, stays owed. */
  finish(): Promise<void> {
    return (this.running = this.running.then(() => this.work()).catch(console.warn));
  }

  private async work(): Promise<void> {
    const { store } = this;
    while (store.database) {
      const owed = workOwed(store.state, store.model, this.release, Date.now());
      if (!owed) return;
      await this[owed](store.database);
    }
  }

  private async trim(database: Database): Promise<void> {
    for (const type of ['pass', 'read'] as const) {
      await this.store.delete(await idsBeyond(database, type, LOG_LIMITS[type]));
    }
    await this.store.updateState(() => ({ ...this.store.state, untrimmed: 0 }));
  }

  /** Does what `rebuildReader` does, a page at a time, while new events go on being recorded. */
  private async rebuild(database: Database): Promise<void> {
    const { store } = this;
    const { model, upheavals } = store;
    const reader = newReader(model.id);
    let last: ReaderEvent | undefined;
    let count = 0;
    const catchUp = async (): Promise<void> => {
      for await (const page of eventsAfter(database, last)) {
        if (store.upheavals !== upheavals) return;
        const now = Date.now();
        for (const event of page) learn(model, reader, event, now);
        last = page.at(-1) ?? last;
        count += page.length;
        this.stayAwake();
      }
    };
    await catchUp();
    await store.updateState(async () => {
      await catchUp();
      // An event is missed if it was recorded meanwhile with a time that had already been read.
      if (store.upheavals !== upheavals || count !== (await database.countFromIndex('events', 'time')))
        return null;
      reader.weights = await this.weights(database);
      const builtEarlyAt = last && last.time > reader.latest ? reader.latest : null;
      return { ...store.state, reader, builtBy: this.release, builtEarlyAt, isFitted: true };
    });
  }

  private refit(database: Database): Promise<void> {
    return this.store.updateState(async () => {
      const { state } = this.store;
      return { ...state, reader: { ...state.reader, weights: await this.weights(database) }, isFitted: true };
    });
  }

  private async weights(database: Database): Promise<Record<string, number> | null> {
    return inSlices(refitInSteps(this.store.model, await newestEvents(database, REFIT_EVENTS)), SLICE_MS);
  }
}
