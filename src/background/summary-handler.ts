import { summaryOf } from '../explain/summary.ts';
import { Wikipedia, type WikipediaAnswer } from '../explain/wikipedia.ts';
import { browser } from '../platform/browser.ts';
import { domainInterest } from '../reader/interest.ts';
import { daysAt } from '../reader/trace.ts';
import type { Handlers } from './handler.ts';

const CACHE_MS = 30 * 86_400_000;

const wikipedia = new Wikipedia(
  fetch,
  Date.now,
  `Termlight/${browser.runtime.getManifest().version} (browser extension)`,
);

export const summary: Handlers['summary'] = async (request, { model, store, settings, sender, off }) => {
  if (!settings.useWikipedia) return { status: 'switched-off' };
  const cached =
    (method: 'byTitle' | 'search') =>
    async (term: string): Promise<WikipediaAnswer> => {
      const key = `${method} ${term}`;
      const stored = await store.database.get('wikipedia', key);
      if (stored && Math.abs(Date.now() - stored.time) < CACHE_MS)
        return { status: 'ok', articles: stored.articles };
      const answer = await wikipedia[method](term);
      if (answer.status === 'ok' && !sender.tab?.incognito && !off) {
        await store.database.put('wikipedia', { time: Date.now(), articles: answer.articles }, key);
      }
      return answer;
    };
  return summaryOf(
    model,
    { byTitle: cached('byTitle'), search: cached('search') },
    {
      ...request,
      language: browser.i18n.getUILanguage(),
      interestIn: (domain) => domainInterest(model, store.reader, domain, daysAt(Date.now())),
    },
  );
};
