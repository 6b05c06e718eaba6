import { browser } from '../../platform/browser.ts';
import { queryAt } from '../../platform/search-sites.ts';
import { whyOff } from '../../platform/sites.ts';
import type { ReaderEvent } from '../../reader/events.ts';
import { isSearchEngine } from '../search-engines.ts';
import { newestOfType } from '../store/event-log.ts';
import { rowsOf, searchKey } from '../store/lists.ts';
import type { Call, Handlers } from './handler.ts';

/** Within one session the same query is the same search: another page of results, or another engine's. */
const SESSION_MS = 30 * 60_000;
const SESSION_SEARCHES = 50;
/** An interest halves in a month, so older searches would count for nothing. */
const HISTORY_MS = 180 * 86_400_000;
const HISTORY_PAGES = 100_000;

/** The browser vouches for the sender's address, which a page that only looks like a search engine cannot forge. */
const isObserved = ({ sender, settings }: Call): boolean =>
  settings.learnFromSearches === true && sender.frameId === 0 && isSearchEngine(new URL(sender.url!));

export const searchHandlers: Handlers<'searched' | 'result-clicked' | 'read-history'> = {
  async searched({ id, query }, call) {
    const { database } = call.store;
    if (!database || !isObserved(call)) return;
    const time = Date.now();
    const isRepeat = (await newestOfType(database, 'search', SESSION_SEARCHES)).some(
      (event) => Math.abs(time - event.time) < SESSION_MS && searchKey(event.query) === searchKey(query),
    );
    if (!isRepeat) await call.record([{ id, time, type: 'search', query }]);
  },

  async 'result-clicked'({ id, host, title }, call) {
    if (isObserved(call)) await call.record([{ id, time: Date.now(), type: 'result', host, title }]);
  },

  /** Takes each query once, and none that is stored already, whether from an earlier reading or seen as it happened. */
  async 'read-history'(_, { store, upkeep, settings }) {
    if (!(await browser.permissions.contains({ permissions: ['history'] }))) {
      throw new Error("Termlight has no permission to read this browser's history.");
    }
    const [pages, stored] = await Promise.all([
      browser.history.search({ text: '', startTime: Date.now() - HISTORY_MS, maxResults: HISTORY_PAGES }),
      rowsOf(store, 'searches'),
    ]);
    const seen = new Set(['', ...stored.map(({ key }) => key)]);
    const events = pages.flatMap(({ url = '', lastVisitTime = 0 }): ReaderEvent[] => {
      const query = URL.canParse(url) && isSearchEngine(new URL(url)) ? queryAt(new URL(url)) : '';
      if (seen.has(searchKey(query)) || whyOff({ ...settings, paused: false }, url)) return [];
      seen.add(searchKey(query));
      return [{ id: crypto.randomUUID(), time: Math.floor(lastVisitTime), type: 'search', query }];
    });
    const added = await store.merge(events);
    await upkeep.finish();
    return { added };
  },
};
