import { describe, expect, it } from 'vitest';
import { cardOf, openMark } from '../support/reader.ts';
import { BROWSERS } from '../support/session.ts';
import { ARTICLE } from './support/article.ts';
import { useNewReader } from './support/new-reader.ts';
import { ask, configure, knowing, sendFromTab, storedEvents } from './support/worker.ts';

const REFUSED = { error: 'Termlight takes no such message from this sender.' };
const passing = (id: string) => ({ type: 'read', id, passed: [knowing(id).term], unmarked: [] });

describe.each(BROWSERS)('who may ask what in %s', (name) => {
  const rig = useNewReader(name);
  const openPlainPage = () => rig.session.open(rig.site.serve('<p>Hello'));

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
      expect(await sendFromTab(rig.session, tab, message)).toEqual(REFUSED);
    expect(await sendFromTab(rig.session, tab, passing(''))).toHaveProperty('error');
    expect(await sendFromTab(rig.session, tab, { type: 'label', section: { text: 1 } })).toHaveProperty(
      'error',
    );
  });

  it('does not let the card, which stands in a page, read the log', async () => {
    const tab = await rig.session.open(rig.site.serve(ARTICLE));
    await openMark(rig.session, tab, 'eBPF');
    const card = await cardOf(tab);
    expect(await card!.evaluate('chrome.runtime.sendMessage({ type: "export", after: null })')).toEqual(
      REFUSED,
    );
  });

  it('records no search from a page that only looks like a search engine', async () => {
    await configure(rig.session, { learnFromSearches: true });
    const tab = await rig.session.open(
      `${rig.site.serve('<title>Google</title><input name=q value=eBPF>', {}, '/search')}?q=eBPF`,
    );
    await sendFromTab(rig.session, tab, { type: 'searched', id: 'a', query: 'eBPF' });
    await sendFromTab(rig.session, tab, {
      type: 'result-clicked',
      id: 'b',
      host: 'example.org',
      title: 'eBPF',
    });
    expect(await storedEvents(rig.session)).toEqual([]);
  });

  it.each([{ offSites: ['127.0.0.1'] }, { paused: true }, { runOn: 'chosen' as const }])(
    'stores nothing with %o',
    async (settings) => {
      const tab = await openPlainPage();
      await sendFromTab(rig.session, tab, passing('on'));
      await configure(rig.session, settings);
      await sendFromTab(rig.session, tab, passing('off'));
      expect((await storedEvents(rig.session)).map(({ id }) => id)).toEqual(['on.0']);
    },
  );

  it('stores no pass over a term that the model does not know', async () => {
    const secret = { ...knowing('a').term, term: 'project zarquon', sense: null };
    await sendFromTab(rig.session, await openPlainPage(), { ...passing('a'), passed: [secret] });
    expect(await storedEvents(rig.session)).toEqual([]);
  });

  it('loses no event of twenty tabs at once, and counts none twice', async () => {
    const url = rig.site.serve('<p>Hello');
    await rig.session.inside.evaluate(
      `Promise.all(Array.from({ length: 20 }, () => chrome.tabs.create({ url: "${url}" })))`,
    );
    const loaded = `chrome.tabs.query({ status: "complete" }).then((tabs) => tabs.filter(({ url }) => url === "${url}"))`;
    await expect.poll(() => rig.session.inside.evaluate(loaded), { timeout: 60_000 }).toHaveLength(20);
    await rig.session.inside
      .evaluate(`${loaded}.then((tabs) => Promise.all(tabs.map(({ id }) => chrome.scripting.executeScript({
      target: { tabId: id },
      args: ['${JSON.stringify(passing(''))}', id],
      func: (message, tab) => Promise.all([1, 2, 3, 1, 2, 3].map((n) => chrome.runtime.sendMessage({ ...JSON.parse(message), id: tab + "-" + n }))),
    }))))`);
    expect(await ask(rig.session, 'status', {})).toMatchObject({ events: 60 });
  });
});
