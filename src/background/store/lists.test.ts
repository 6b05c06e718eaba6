import { expect, it, vi } from 'vitest';
import type { ReaderEvent } from '../../reader/events.ts';
import { deleteRows, rowsOf } from './lists.ts';
import { act, wake } from '../../../e2e/data/support/fake-store.ts';

const search = (query: string, time: number): ReaderEvent => ({ id: `${time}`, time, type: 'search', query });

it('has a row for each term, newest first, with its name and definition from the glossary', async () => {
  const { store } = await wake();
  await store.record([
    act('a', 'lookup', 'ebpf@systems', 1),
    act('b', 'open', 'gone@ai', 2),
    act('c', 'open', 'ebpf@systems', 3),
    act('d', 'pass', 'lora@ai', 4),
  ]);
  const [first, ...others] = await rowsOf(store, 'opened');
  expect(first).toMatchObject({ text: 'eBPF', domain: 'systems', time: 3, ids: ['c', 'a'] });
  expect(first.detail).toContain('kernel');
  expect(others).toMatchObject([{ text: 'gone', sense: null, detail: null }]);
});

it('deletes every event of a row without reading the list again, and sees a later event', async () => {
  const { store } = await wake();
  await store.merge(
    Array.from({ length: 1200 }, (_, time) => search(['rust', 'Rust', 'zig'][time % 3], time)),
  );
  expect((await rowsOf(store, 'searches')).map(({ ids }) => ids.length)).toEqual([400, 800]);
  const reads = vi.spyOn(IDBIndex.prototype, 'getAll');
  await deleteRows(store, 'searches', ['rust']);
  expect(await rowsOf(store, 'searches')).toMatchObject([{ text: 'zig' }]);
  expect(reads).not.toHaveBeenCalled();
  await store.record([search('odin', 2000)]);
  expect(await rowsOf(store, 'searches')).toMatchObject([{ text: 'odin' }, { text: 'zig' }]);
  await deleteRows(store, 'searches', null);
  expect(await store.database!.count('events')).toBe(0);
});
