import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { cardOf, openMark } from '../support/reader.ts';
import { BROWSERS, startSession, type Session } from '../support/session.ts';
import { startSite, type Site } from '../support/site.ts';
import { ARTICLE } from './support/article.ts';
import { ask, configure, knowing, reset, sendFromTab, storedEvents } from './support/worker.ts';

const REFUSED = { error: 'Termlight takes no such message from this sender.' };
const passing = (id: string) => ({ type: 'read', id, passed: [knowing(id).term], unmarked: [] });

describe.each(BROWSERS)('who may ask what in %s', (name) => {
  let site: Site;
  let session: Session;
  beforeAll(async () => {
    [site, session] = await Promise.all([startSite(), startSession(name)]);
  });
  beforeEach(() => reset(session));
  afterAll(async () => {
    site.close();
    await session.close();
  });
  const openPlainPage = () => session.open(site.serve('<p>Hello'));

  it("gives a content script nothing of the reader's, and refuses what is malformed", async () => {
    const tab = await openPlainPage();
    const types = [
      'export',
      'profile',
      'entries',
      'erase',
      'feedback',
      'summary',
      'constructor',
      '__proto__',
    ];
    for (const message of [...types.map((type) => ({ type, after: null })), 'export', 7, []])
      expect(await sendFromTab(session, tab, message)).toEqual(REFUSED);
    expect(await sendFromTab(session, tab, passing(''))).toHaveProperty('error');
    expect(await sendFromTab(session, tab, { type: 'label', section: { text: 1 } })).toHaveProperty('error');
  });

  it('does not let the card, which stands in a page, read the log', async () => {
    const tab = await session.open(site.serve(ARTICLE));
    await openMark(session, tab, 'eBPF');
    const card = await cardOf(tab);
    expect(await card!.evaluate('chrome.runtime.sendMessage({ type: "export", after: null })')).toEqual(
      REFUSED,
    );
  });

  it('records no search from a page that only looks like a search engine', async () => {
    await configure(session, { learnFromSearches: true });
    const tab = await session.open(
      `${site.serve('<title>Google</title><input name=q value=eBPF>', {}, '/search')}?q=eBPF`,
    );
    await sendFromTab(session, tab, { type: 'searched', id: 'a', query: 'eBPF' });
    await sendFromTab(session, tab, { type: 'result-clicked', id: 'b', host: 'example.org', title: 'eBPF' });
    expect(await storedEvents(session)).toEqual([]);
  });

  it.each([{ offSites: ['127.0.0.1'] }, { paused: true }, { runOn: 'chosen' as const }])(
    'stores nothing with %o',
    async (settings) => {
      const tab = await openPlainPage();
      await sendFromTab(session, tab, passing('on'));
      await configure(session, settings);
      await sendFromTab(session, tab, passing('off'));
      expect((await storedEvents(session)).map(({ id }) => id)).toEqual(['on.0']);
    },
  );

  it('stores no pass over a term that the model does not know', async () => {
    const secret = { ...knowing('a').term, term: 'project zarquon', sense: null };
    await sendFromTab(session, await openPlainPage(), { ...passing('a'), passed: [secret] });
    expect(await storedEvents(session)).toEqual([]);
  });

  it('loses no event of twenty tabs at once, and counts none twice', async () => {
    const url = site.serve('<p>Hello');
    await session.inside.evaluate(
      `Promise.all(Array.from({ length: 20 }, () => chrome.tabs.create({ url: "${url}" })))`,
    );
    const loaded = `chrome.tabs.query({ status: "complete" }).then((tabs) => tabs.filter(({ url }) => url === "${url}"))`;
    await expect.poll(() => session.inside.evaluate(loaded), { timeout: 60_000 }).toHaveLength(20);
    await session.inside
      .evaluate(`${loaded}.then((tabs) => Promise.all(tabs.map(({ id }) => chrome.scripting.executeScript({
      target: { tabId: id },
      args: ['${JSON.stringify(passing(''))}', id],
      func: (message, tab) => Promise.all([1, 2, 3, 1, 2, 3].map((n) => chrome.runtime.sendMessage({ ...JSON.parse(message), id: tab + "-" + n }))),
    }))))`);
    expect(await ask(session, 'status', {})).toMatchObject({ events: 60 });
  });
});
