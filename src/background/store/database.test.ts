import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, it } from 'vitest';
import { isHidden } from '../../reader/personal.ts';
import { DATABASE, DATABASE_VERSION, readAsItIs } from './database.ts';
import { rowsOf } from './lists.ts';
import { act, wake } from '../../../e2e/data/support/fake-store.ts';

interface Sample {
  stores: { name: string; keyPath?: string; indexes: Record<string, string | string[]>; records: object[] }[];
}

const sampleOf = (version: number) =>
  JSON.parse(readFileSync(new URL(`samples/database-${version}.json`, import.meta.url), 'utf8')) as Sample;

/** Builds the database from the sample alone, not by the migrations under test. */
async function restore({ stores }: Sample, version: number) {
  const database = await openDB(DATABASE, version, {
    upgrade(empty) {
      for (const { name, keyPath, indexes, records } of stores) {
        const store = empty.createObjectStore(name, { keyPath });
        for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
        for (const record of records) void store.add(record);
      }
    },
  });
  database.close();
}

it.each(Array.from({ length: DATABASE_VERSION }, (_, step) => step + 1))(
  'keeps all that a database of version %i held',
  async (version) => {
    await restore(sampleOf(version), version);
    const { store, upkeep } = await wake();
    await upkeep.finish();
    expect(store.database!.version).toBe(DATABASE_VERSION);
    expect(store.state.reader.baseLevel).toBe(3);
    expect(isHidden(store.state.reader, 'ebpf@systems')).toBe(true);
    expect(await rowsOf(store, 'searches')).toMatchObject([{ text: 'kubernetes sidecar' }]);
  },
);

it('has the stores and indexes of the newest sample, so a change needs a new step', async () => {
  const database = (await wake()).store.database!;
  const stores = [...database.objectStoreNames].map((name) => {
    const store = database.transaction(name).store as unknown as IDBObjectStore;
    const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath] as const);
    return { name, keyPath: store.keyPath ?? undefined, indexes: Object.fromEntries(indexes) };
  });
  const expected = sampleOf(DATABASE_VERSION).stores.map(({ records, ...store }) => store);
  expect(stores).toEqual(expected.sort((a, b) => a.name.localeCompare(b.name)));
});

it("leaves a newer version's data untouched, and can still read it out", async () => {
  const sample = sampleOf(DATABASE_VERSION);
  await restore(sample, DATABASE_VERSION + 1);
  const { store, upkeep } = await wake();
  await upkeep.finish();
  expect(await store.problem()).toBe('newer');
  await expect(store.record([act('z', 'known', 'lora@ai')])).rejects.toThrow();
  expect(await readAsItIs((database) => database.getAll('events'))).toEqual(sample.stores[0].records);
});
