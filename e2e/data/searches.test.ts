import type { Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, it, onTestFinished } from 'vitest';
import { listMarks, markedTexts } from '../support/reader.ts';
import { startSession, type Session, type Tab } from '../support/session.ts';
import { startSite, type Site } from '../support/site.ts';
import { ARTICLE, TWO_SUBJECTS } from './support/article.ts';
import { copyOfExtension, editManifest } from './support/extension.ts';
import { ask, configure, reset, storedEvents } from './support/worker.ts';

const RESULTS = `<!doctype html><title>Results</title><nav><a href="https://ads.example/">Shop</a></nav>
<a href="/url?q=https://kubernetes.io/docs/"><h3>Sidecar containers</h3><cite>kubernetes.io</cite></a>
<h2><a href="/ck/a?u=a1${Buffer.from('https://etcd.io/?a=~~~').toString('base64url')}">What etcd is</a></h2>
<a href="/goto?url=CAESopaque"><h3>Helm charts</h3></a>
<a href="/search?q=helm&start=10">Next</a>
<script>addEventListener('click', (event) => event.preventDefault())</script>`;

/** The search sites are mocked routes: no request leaves the browser. */
async function mockSearchSites({ chromium }: Session) {
  await chromium!.route(/^https:\/\/[\w.]*(google\.com|duckduckgo\.com|startpage\.com)/, (route) => {
    const posted = new URLSearchParams(route.request().postData() ?? '').get('query') ?? '';
    const form = `<form method=post action=/sp/search><input name=query value="${posted}"></form>`;
    return route.fulfill({ contentType: 'text/html', body: RESULTS + form });
  });
}

let site: Site;
let session: Session;
beforeAll(async () => {
  [site, session] = await Promise.all([startSite(), startSession('chromium')]);
  await mockSearchSites(session);
});
beforeEach(async () => {
  await reset(session);
  await configure(session, { learnFromSearches: true });
});
afterAll(async () => {
  site.close();
  await session.close();
});

const google = (query: string) => `https://www.google.com/search?q=${encodeURIComponent(query)}`;
const queries = async (from = session) =>
  (await storedEvents(from))
    .sort((a, b) => a.time - b.time)
    .flatMap((event) => ('query' in event ? event.query : []));

/** Resolves once the page's script has run, and so has sent what it had to. */
async function visit(url: string) {
  const tab = await session.open(url);
  await expect.poll(() => listMarks(session, tab)).not.toBeNull();
  return tab as unknown as Page & Tab;
}

async function search(query: string) {
  const tab = await visit(google(query));
  await expect.poll(queries).toContain(query);
  await tab.close();
}

const marks = async (html: string) => markedTexts(session, await session.open(site.serve(html)));

it('fades a searched term on the next article', async () => {
  expect(await marks(ARTICLE)).toContain('eBPF');
  await search('what is ebpf');
  expect(await marks(ARTICLE)).not.toContain('eBPF');
});

it('marks the relatives of what each reader searched for', async () => {
  const cloudMarksAfter = async (searches: string[]) => {
    await ask(session, 'erase', {});
    for (const query of searches) await search(query);
    return (await marks(TWO_SUBJECTS)).filter((text) => /Kube|pod|sidecar|mesh|Helm|kubelet|etcd/.test(text))
      .length;
  };
  expect(
    await cloudMarksAfter(['istio envoy proxy', 'kubectl daemonset', 'containerd vs podman']),
  ).toBeGreaterThan(
    await cloudMarksAfter(['AES block cipher', 'elliptic curve cryptography', 'RSA public key']),
  );
});

it('counts a search once, through a reload, a second page and a second tab', async () => {
  const tab = await visit(google('etcd'));
  await expect.poll(queries).toEqual(['etcd']);
  await tab.reload();
  await visit(google('ETCD '));
  await visit(`${google('from last week')}&start=10`);
  await search('helm');
  expect(await queries()).toEqual(['etcd', 'helm']);
});

it('sees a search that is posted, and one that only changes the address', async () => {
  const startpage = await visit('https://www.startpage.com/');
  await startpage.fill('input', 'posted query');
  await startpage.keyboard.press('Enter');
  await expect.poll(queries).toEqual(['posted query']);
  await (await visit('https://duckduckgo.com/')).evaluate('history.pushState(null, "", "?q=pushed+query")');
  await expect.poll(queries).toEqual(['posted query', 'pushed query']);
});

it('records the host and title of a clicked result, and no other or faked click', async () => {
  const tab = await visit(google('helm'));
  await tab.evaluate('document.querySelector("h3").click()');
  for (const text of ['Shop', 'Next', 'Sidecar containers', 'What etcd is', 'Helm charts'])
    await tab.getByText(text).click();
  const results = async () =>
    (await storedEvents(session)).flatMap((event) => ('host' in event ? `${event.title}@${event.host}` : []));
  await expect
    .poll(async () => (await results()).sort())
    .toEqual(['Helm charts@', 'Sidecar containers@kubernetes.io', 'What etcd is@etcd.io']);
});

it('records nothing before the reader agrees, on a site that is off, or on a look-alike host', async () => {
  await configure(session, { learnFromSearches: null });
  await (await visit(google('before'))).close();
  await configure(session, { learnFromSearches: true, offSites: ['duckduckgo.com'] });
  await visit('https://duckduckgo.com/?q=off');
  await visit('https://www.google.com.example.org/search?q=fake');
  await search('after');
  expect(await queries()).toEqual(['after']);
});

it('reads past searches only with the permission, and only once', async () => {
  await expect(ask(session, 'read-history', {})).rejects.toThrow('no permission');

  // No test can answer the browser's own prompt, so this copy has the permission from the start.
  const folder = copyOfExtension('chromium');
  editManifest(folder, {
    permissions: ['storage', 'scripting', 'contextMenus', 'history'],
    optional_permissions: [],
  });
  const allowed = await startSession('chromium', folder);
  onTestFinished(() => allowed.close());
  await configure(allowed, { offSites: ['kagi.com'] });
  const past = [
    google('ebpf'),
    `${google('ebpf')}&start=10`,
    'https://kagi.com/search?q=off',
    'https://example.org/search?q=no',
  ];
  await allowed.inside.evaluate(
    (urls: string[]) => Promise.all(urls.map((url) => chrome.history.addUrl({ url }))),
    past,
  );
  expect(await ask(allowed, 'read-history', {})).toEqual({ added: 1 });
  expect(await ask(allowed, 'read-history', {})).toEqual({ added: 0 });
  expect(await queries(allowed)).toEqual(['ebpf']);
  expect(await markedTexts(allowed, await allowed.open(site.serve(ARTICLE)))).not.toContain('eBPF');
});

it('sees a search in Firefox too', async () => {
  const firefox = await startSession('firefox');
  onTestFinished(() => firefox.close());
  await configure(firefox, { learnFromSearches: true });
  const tab = await firefox.firefox!.newPage();
  await tab.setRequestInterception(true);
  tab.on('request', (request) => void request.respond({ contentType: 'text/html', body: RESULTS }));
  await tab.goto(google('etcd'));
  await expect.poll(() => queries(firefox)).toEqual(['etcd']);
  await tab.evaluate('history.pushState(null, "", "?q=helm"); document.body.append("More")');
  await expect.poll(() => queries(firefox)).toEqual(['etcd', 'helm']);
});
