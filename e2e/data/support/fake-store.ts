import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { builtModel } from '../../../src/cli/built.ts';
import type { ReaderEvent, TermEvent } from '../../../src/reader/events.ts';
import { Store } from '../../../src/background/store/store.ts';
import { Upkeep } from '../../../src/background/store/upkeep.ts';

export const model = builtModel();
export const NOW = Date.UTC(2027, 0, 10);

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  vi.setSystemTime(NOW);
});
afterEach(() => void vi.restoreAllMocks());

/** What a worker holds once it has woken. */
export async function wake(
  onPage = (): void => undefined,
  release = '1',
): Promise<{ store: Store; upkeep: Upkeep }> {
  const store = await Store.open(Promise.resolve(model), () => undefined);
  return { store, upkeep: new Upkeep(store, release, onPage) };
}

export function act(id: string, type: TermEvent['type'], sense: string, time = NOW): TermEvent {
  return {
    id,
    time,
    type,
    term: sense.split('@')[0],
    sense,
    factors: { bias: 1, rarity: sense.length / 20 },
  };
}

/** A log with many events at the same time, so that pages end among them. */
export function longLog(length: number): ReaderEvent[] {
  const types = ['pass', 'pass', 'open', 'pass', 'known', 'lookup', 'dismiss'] as const;
  return Array.from({ length }, (_, index) =>
    act(
      `e${index}`,
      types[index % 7],
      model.glossary.name(index % 300),
      NOW - 60_000 * Math.ceil((length - index) / 7),
    ),
  );
}
