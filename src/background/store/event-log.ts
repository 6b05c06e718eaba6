import type { ReaderEvent } from '../../reader/events.ts';
import type { Database } from './database.ts';

/** The log is read a page at a time, so that memory stays flat and marks are answered in between. */
const PAGE = 500;

type EventType = ReaderEvent['type'];

/** An array sorts after every number and string. */
const rangeOfType = (type: EventType): IDBKeyRange => IDBKeyRange.bound([type], [type, []]);

/** The events after `last`, or all, in the order of `byTime`. */
export async function* eventsAfter(
  database: Database,
  last?: Pick<ReaderEvent, 'time' | 'id'>,
): AsyncGenerator<ReaderEvent[]> {
  const pageAfter = (event: typeof last): Promise<ReaderEvent[]> =>
    database.getAllFromIndex(
      'events',
      'time',
      event && IDBKeyRange.lowerBound([event.time, event.id], true),
      PAGE,
    );
  let page = await pageAfter(last);
  while (page.length === PAGE) {
    // The database fetches the next page while the caller works on this one, and may never ask for it.
    const next = pageAfter(page[PAGE - 1]);
    next.catch(() => undefined);
    yield page;
    page = await next;
  }
  yield page;
}

/** Oldest first. */
export async function* eventsOfType(database: Database, type: EventType): AsyncGenerator<ReaderEvent[]> {
  for (let range = rangeOfType(type); ;) {
    const page = await database.getAllFromIndex('events', 'type', range, PAGE);
    yield page;
    if (page.length < PAGE) return;
    const { time, id } = page[PAGE - 1];
    range = IDBKeyRange.bound([type, time, id], range.upper, true);
  }
}

/** Oldest first. */
export async function newestEvents(database: Database, count: number): Promise<ReaderEvent[]> {
  const newest = await database.transaction('events').store.index('time').openCursor(null, 'prev');
  const before = await newest?.advance(count);
  const events: ReaderEvent[] = [];
  for await (const page of eventsAfter(database, before?.value)) events.push(...page);
  return events;
}

/** Newest first. */
export async function newestOfType<Type extends EventType>(
  database: Database,
  type: Type,
  count: number,
): Promise<(ReaderEvent & { type: Type })[]> {
  const index = database.transaction('events').store.index('type');
  const events: ReaderEvent[] = [];
  for await (const { value } of index.iterate(rangeOfType(type), 'prev')) {
    if (events.push(value) === count) break;
  }
  return events as (ReaderEvent & { type: Type })[];
}

/** The ids of all but the newest `limit` events of a type. */
export async function idsBeyond(database: Database, type: EventType, limit: number): Promise<string[]> {
  const excess = (await database.countFromIndex('events', 'type', rangeOfType(type))) - limit;
  return excess > 0 ? database.getAllKeysFromIndex('events', 'type', rangeOfType(type), excess) : [];
}
