import { describe, expect, it, vi } from 'vitest';
import { isHidden } from '../../reader/personal.ts';
import { act, model, wake } from '../../../e2e/data/support/fake-store.ts';
import { MAX_CACHED, readCache, writeCache } from './wikipedia-cache.ts';

const EBPF = 'ebpf@systems';

it('counts an event once, however often and at once it is sent', async () => {
  const { store } = await wake();
  await Promise.all(['a', 'b', 'a', 'b', 'a'].map((id) => store.record([act(id, 'open', EBPF)])));
  expect(await store.database!.getAllKeys('events')).toEqual(['a', 'b']);
  expect(store.state.cards).toBe(2);
});

it('wakes with what it had learned, without reading the log', async () => {
  await (await wake()).store.record([act('a', 'known', EBPF)]);
  const reads = vi.spyOn(IDBIndex.prototype, 'getAll');
  expect(isHidden((await wake()).store.state.reader, EBPF)).toBe(true);
  expect(reads).not.toHaveBeenCalled();
});

it('merges only what is new, and the second time nothing', async () => {
  const { store } = await wake();
  await store.record([act('a', 'known', EBPF)]);
  const events = [act('a', 'open', EBPF), act('b', 'open', EBPF)];
  expect(await store.merge(events)).toBe(1);
  const { state } = store;
  expect(await store.merge(events)).toBe(0);
  expect(store.state).toBe(state);
  expect(await store.database!.get('events', 'a')).toMatchObject({ type: 'known' });
});

it('leaves nothing after an erase', async () => {
  const { store } = await wake();
  await store.record([act('a', 'known', EBPF)]);
  await writeCache(store.database!, 'search eBPF', []);
  await store.erase();
  const next = await wake();
  await next.upkeep.finish();
  const database = next.store.database!;
  expect(await Promise.all([...database.objectStoreNames].map((name) => database.count(name)))).toEqual([
    0, 0, 0, 0,
  ]);
});

describe('when it cannot save', () => {
  it('refuses a write whole on a full disk, says so, and recovers', async () => {
    const { store } = await wake();
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full.', 'QuotaExceededError');
    });
    await expect(store.record([act('a', 'known', EBPF)])).rejects.toThrow('Full.');
    await expect(store.merge([act('b', 'known', EBPF)])).rejects.toThrow('Full.');
    expect(await store.database!.count('events')).toBe(0);
    expect(isHidden(store.state.reader, EBPF)).toBe(false);
    expect(await store.problem()).toBe('full');
    full.mockRestore();
    expect(await store.problem()).toBeNull();
  });

  it('holds a new reader if the database will not open', async () => {
    vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('', 'InvalidStateError');
    });
    const { store } = await wake();
    expect([store.model, store.state.reader.latest, await store.problem()]).toEqual([
      model,
      0,
      'unavailable',
    ]);
    await expect(store.record([act('a', 'known', EBPF)])).rejects.toThrow('cannot save');
  });

  it('does not wait for ever for a database that never answers', async () => {
    vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBOpenDBRequest());
    vi.useRealTimers();
    vi.useFakeTimers();
    const waking = wake();
    await vi.runAllTimersAsync();
    vi.useRealTimers();
    expect(await (await waking).store.problem()).toBe('unavailable');
  });
});

it("keeps Wikipedia's newest answers, for a month", async () => {
  const database = (await wake()).store.database!;
  for (let index = 0; index <= MAX_CACHED; index++) {
    vi.setSystemTime(Date.now() + 1000);
    await writeCache(database, `${index}`, []);
  }
  expect([await readCache(database, '0'), await readCache(database, '1')]).toEqual([undefined, []]);
  vi.setSystemTime(Date.now() + 31 * 86_400_000);
  expect(await readCache(database, '1')).toBeUndefined();
});
