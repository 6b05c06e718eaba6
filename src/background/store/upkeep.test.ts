import { describe, expect, it, vi } from 'vitest';
import type { ReaderEvent } from '../../reader/events.ts';
import { rebuildReader } from '../../reader/learn.ts';
import { isHidden } from '../../reader/personal.ts';
import { act, longLog, model, NOW, wake } from '../../../e2e/data/support/fake-store.ts';
import { LOG_LIMITS } from './upkeep.ts';

const EBPF = 'ebpf@systems';
const YEAR = 365 * 86_400_000;
const log = longLog(1100);

it('rebuilds, page by page, the reader that the engine makes of the whole log', async () => {
  const { store, upkeep } = await wake();
  await store.merge(log);
  await upkeep.finish();
  expect(store.state.reader.weights).not.toBeNull();
  expect(store.state.reader).toEqual(rebuildReader(model, log, NOW));
});

it('finishes a refit that a stopped worker owed, and ends where an import would', async () => {
  const events = longLog(60);
  const first = await wake();
  await first.upkeep.finish();
  for (let start = 0; start < 60; start += 30) await first.store.record(events.slice(start, start + 30));
  expect(first.store.state.reader.weights).toBeNull();
  await (await wake()).upkeep.finish();
  expect((await wake()).store.state.reader).toEqual(rebuildReader(model, events, NOW));
});

it('unlearns a deleted event, even if the worker stops first', async () => {
  const first = await wake();
  await first.store.record([act('a', 'known', EBPF), act('b', 'open', 'lora@ai')]);
  await first.upkeep.finish();
  await first.store.delete(['a']);
  const { store, upkeep } = await wake();
  await upkeep.finish();
  expect(store.state.reader).toEqual(rebuildReader(model, [act('b', 'open', 'lora@ai')], NOW));
});

it.each([
  ['a new event', [act('new', 'known', EBPF)], []],
  ['an event dated before those already read', [act('old', 'known', EBPF, NOW - YEAR)], []],
  ['a deletion', [], ['e4']],
])('does not miss %s in the middle of a rebuild', async (_, added, deleted: string[]) => {
  const meddle = vi
    .fn()
    .mockImplementationOnce(() => Promise.all([store.record(added), store.delete(deleted)]));
  const { store, upkeep } = await wake(meddle);
  await store.merge(log);
  await upkeep.finish();
  const kept = [...log.filter(({ id }) => !deleted.includes(id)), ...added];
  expect(store.state.reader).toEqual(rebuildReader(model, kept, NOW));
});

it('reads the log again after an update, and not otherwise', async () => {
  const first = await wake();
  await first.store.merge(longLog(10));
  await first.upkeep.finish();
  const onPage = vi.fn();
  await (await wake(onPage)).upkeep.finish();
  expect(onPage).not.toHaveBeenCalled();
  await (await wake(onPage, '2')).upkeep.finish();
  expect(onPage).toHaveBeenCalled();
});

it('drops the oldest passes past the limit, and nothing that the reader said', async () => {
  vi.spyOn(LOG_LIMITS, 'pass', 'get').mockReturnValue(2);
  const { store, upkeep } = await wake();
  const passes = [1, 2, 3, 4].map((time) => act(`pass${time}`, 'pass', EBPF, time));
  await store.merge([act('known', 'known', EBPF, 0), ...passes]);
  await upkeep.finish();
  expect(await store.database!.getAllKeys('events')).toEqual(['known', 'pass3', 'pass4']);
});

describe('a clock that jumps', () => {
  const search = (time: number): ReaderEvent => ({ id: 's', time, type: 'search', query: 'eBPF' });

  it('ahead and back leaves nothing in the future', async () => {
    const { store, upkeep } = await wake();
    vi.setSystemTime(NOW + 50 * YEAR);
    await store.record([search(NOW + 50 * YEAR)]);
    await upkeep.finish();
    vi.setSystemTime(NOW);
    await upkeep.finish();
    expect(store.state.reader).toEqual(rebuildReader(model, [search(NOW)], NOW));
  });

  it('back and ahead forgets nothing', async () => {
    const { store, upkeep } = await wake();
    await store.record([search(NOW), act('t', 'known', EBPF)]);
    await upkeep.finish();
    const before = store.state.reader;
    vi.setSystemTime(NOW - 20 * YEAR);
    await upkeep.finish();
    expect(isHidden(store.state.reader, EBPF)).toBe(true);
    vi.setSystemTime(NOW);
    await upkeep.finish();
    expect(store.state.reader).toEqual(before);
  });
});
