import { summaryOf } from '../../explain/summary.ts';
import { Wikipedia, type WikipediaAnswer } from '../../explain/wikipedia.ts';
import { browser } from '../../platform/browser.ts';
import { readCache, writeCache } from '../store/wikipedia-cache.ts';
import type { Call, Handlers } from './handler.ts';

let wikipedia: Wikipedia | undefined;

/** Wikipedia may ask for a longer pause than the worker lives, so its end is kept in session storage. */
const connect = (): Wikipedia =>
  new Wikipedia(fetch, Date.now, `Termlight/${browser.runtime.getManifest().version} (browser extension)`, {
    get: async () => Number((await browser.storage.session.get({ pausedUntil: 0 })).pausedUntil),
    set: (pausedUntil) => browser.storage.session.set({ pausedUntil }),
  });

/** A cache that cannot be read or written costs only a request. */
async function ask(
  method: 'byTitle' | 'search',
  term: string,
  { store: { database }, mayStore }: Call,
): Promise<WikipediaAnswer> {
  const key = `${method} ${term}`;
  const articles = database && (await readCache(database, key).catch(console.warn));
  if (articles) return { status: 'ok', articles };
  const answer = await (wikipedia ??= connect())[method](term);
  if (answer.status === 'ok' && database && mayStore) {
    await writeCache(database, key, answer.articles).catch(console.warn);
  }
  return answer;
}

export const summaryHandlers: Handlers<'summary'> = {
  summary(request, call) {
    const { model, scorer, settings } = call;
    if (!settings.useWikipedia) return { status: 'switched-off' };
    return summaryOf(
      model,
      { byTitle: (title) => ask('byTitle', title, call), search: (term) => ask('search', term, call) },
      {
        ...request,
        language: browser.i18n.getUILanguage(),
        interestIn: (domain) => scorer.interests.inDomain(domain),
      },
    );
  },
};
