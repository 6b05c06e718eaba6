import { levelIn } from '../../reader/expertise.ts';
import { Interests } from '../../reader/interest.ts';
import { daysAt } from '../../reader/trace.ts';
import { flashcards } from '../flashcards.ts';
import { newestOfType } from '../store/event-log.ts';
import { addRows, deleteRows, entryOf, rowsOf, type Row } from '../store/lists.ts';
import type { Call, Handlers } from './handler.ts';

const RECENT_LOOK_UPS = 10;
const SHORT_LOG = 2000;

/** A short log is rebuilt before the reply to a deletion, and a long one behind it. */
async function unlearn({ store, upkeep }: Call): Promise<void> {
  const ids = await store.database!.getAllKeys('events', null, SHORT_LOG);
  const rebuilding = upkeep.finish();
  if (ids.length < SHORT_LOG) await rebuilding;
}

export const profileHandlers: Handlers<
  'profile' | 'set-level' | 'entries' | 'recent-look-ups' | 'forget' | 'delete-events' | 'flashcards'
> = {
  async profile(_, { store, upkeep }) {
    await upkeep.finish();
    const { model, state } = store;
    const interests = new Interests(model, state.reader, daysAt(Date.now()));
    const domains = model.domains.map((domain, index) => ({
      domain,
      interest: interests.inDomain(index),
      level: levelIn(state.reader, domain),
    }));
    return { baseLevel: state.reader.baseLevel, domains: domains.sort((a, b) => b.interest - a.interest) };
  },

  // A level is a setting rather than a trace of reading, so it is stored from anywhere.
  'set-level': ({ id, domain, level }, { store }) =>
    store.record([{ id, time: Date.now(), type: 'level', domain, level }]),

  async entries({ list, query, offset, limit }, { store }) {
    const sought = query.trim().toLowerCase();
    const rows = (await rowsOf(store, list)).filter(({ text }) => text.toLowerCase().includes(sought));
    return { entries: rows.slice(offset, offset + limit).map(entryOf), total: rows.length };
  },

  async 'recent-look-ups'(_, { model, store: { database } }) {
    const rows = new Map<string, Row>();
    if (database) addRows(rows, model, await newestOfType(database, 'lookup', 5 * RECENT_LOOK_UPS));
    return [...rows.values()].slice(0, RECENT_LOOK_UPS).map(entryOf);
  },

  async forget({ list, keys }, call) {
    await deleteRows(call.store, list, keys);
    await unlearn(call);
  },

  async 'delete-events'({ ids }, call) {
    await call.store.delete(ids);
    await unlearn(call);
  },

  flashcards: async (_, { store }) => flashcards(await rowsOf(store, 'opened')),
};
