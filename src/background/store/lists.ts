import type { Model } from '../../model/model.ts';
import type { Entry, ListName } from '../../platform/reader-data.ts';
import { termId, type ReaderEvent } from '../../reader/events.ts';
import { eventsOfType } from './event-log.ts';
import type { Store } from './store.ts';

const EVENT_TYPES: Record<ListName, ReaderEvent['type'][]> = {
  known: ['known'],
  dismissed: ['dismiss'],
  opened: ['open', 'lookup'],
  searches: ['search'],
  results: ['result'],
};

/** An entry, and the events that it stands for. */
export interface Row extends Omit<Entry, 'count'> {
  ids: string[];
}

export const searchKey = (query: string): string => query.toLowerCase();
export const entryOf = ({ ids, ...row }: Row): Entry => ({ ...row, count: ids.length });

/** The lists as last read, so that paging through one or typing in its search box does not read the log again. */
const cache = new WeakMap<Store, { revision: number; model: Model; lists: Map<ListName, Promise<Row[]>> }>();

function listsOf(store: Store): Map<ListName, Promise<Row[]>> {
  const { revision, model } = store;
  let cached = cache.get(store);
  if (cached?.revision !== revision || cached.model !== model) {
    cache.set(store, (cached = { revision, model, lists: new Map() }));
  }
  return cached.lists;
}

/** Newest first. */
export function rowsOf(store: Store, list: ListName): Promise<Row[]> {
  const lists = listsOf(store);
  const rows = lists.get(list) ?? readRows(store, list);
  lists.set(list, rows);
  return rows;
}

/** With null keys, the whole list. */
export async function deleteRows(store: Store, list: ListName, keys: string[] | null): Promise<void> {
  const { revision } = store;
  const lists = listsOf(store);
  const rows = await rowsOf(store, list);
  const isDeleted = ({ key }: Row): boolean => keys?.includes(key) ?? true;
  await store.delete(rows.filter(isDeleted).flatMap(({ ids }) => ids));
  if (store.revision !== revision + 1) return;
  // Nothing else has changed, so no list needs reading again.
  lists.set(list, Promise.resolve(rows.filter((row) => !isDeleted(row))));
  cache.set(store, { revision: store.revision, model: store.model, lists });
}

async function readRows({ database, model }: Store, list: ListName): Promise<Row[]> {
  if (!database) return [];
  const rows = new Map<string, Row>();
  for (const type of EVENT_TYPES[list]) {
    for await (const page of eventsOfType(database, type)) addRows(rows, model, page);
  }
  return [...rows.values()].sort((a, b) => b.time - a.time);
}

export function addRows(rows: Map<string, Row>, model: Model, events: ReaderEvent[]): void {
  for (const event of events) {
    const key = keyOf(event);
    const row = rows.get(key) ?? { key, ...describe(model, event), time: 0, ids: [] };
    row.time = Math.max(row.time, event.time);
    row.ids.push(event.id);
    rows.set(key, row);
  }
}

function keyOf(event: ReaderEvent): string {
  if (event.type === 'search') return searchKey(event.query);
  if (event.type === 'result') return `${event.host} ${event.title}`;
  return 'term' in event ? termId(event) : event.id;
}

function describe(model: Model, event: ReaderEvent): Pick<Entry, 'text' | 'sense' | 'domain' | 'detail'> {
  const plain = { text: '', sense: null, domain: null, detail: null };
  if (event.type === 'search') return { ...plain, text: event.query };
  if (event.type === 'result') return { ...plain, text: event.title, detail: event.host || null };
  if (!('term' in event)) return plain;
  const sense = model.glossary.find(event.sense ?? '');
  if (sense < 0) return { ...plain, text: event.term };
  const { term, definition } = model.glossary.text(sense);
  const domain = model.domains[model.glossary.mainDomain(sense)];
  return { text: term, sense: event.sense, domain, detail: definition };
}
