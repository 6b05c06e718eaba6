import { expect, it, vi } from 'vitest';
import { Wikipedia } from './wikipedia.ts';

const NOW = Date.UTC(2027, 0, 1);
const page = { ns: 0, title: 'Widget', extract: 'A widget is a small part. ' };
const article = {
  title: 'Widget',
  extract: 'A widget is a small part.',
  redirectedFrom: null,
  translations: {},
};

function gateway(reply: () => Response | Promise<Response>) {
  const clock = { now: NOW, pausedUntil: 0 };
  const fetch = vi.fn<typeof globalThis.fetch>(() => Promise.resolve().then(reply));
  const wikipedia = new Wikipedia(fetch, () => clock.now, 'Termlight/1 (test)', {
    get: () => Promise.resolve(clock.pausedUntil),
    set: (time) => Promise.resolve(void (clock.pausedUntil = time)),
  });
  const sent = (name: string) => new URL(fetch.mock.lastCall![0] as string).searchParams.get(name);
  return { wikipedia, fetch, clock, sent };
}
const answerTo = (body: unknown) => gateway(() => Response.json(body)).wikipedia.byTitle('Widget');

it('sends the term as one parameter, with no cookie or referrer, past the browser cache', async () => {
  const { wikipedia, fetch, sent } = gateway(() => Response.json({}));
  await wikipedia.byTitle('C++ &action=edit');
  expect([sent('titles'), sent('action')]).toEqual(['C++ &action=edit', 'query']);
  expect(fetch.mock.lastCall![1]).toMatchObject({
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    cache: 'no-store',
    headers: { 'Api-User-Agent': 'Termlight/1 (test)' },
  });
});

it("keeps a term from acting as the API's or the search's syntax", async () => {
  const { wikipedia, fetch, sent } = gateway(() => Response.json({}));
  for (const title of ['C#', 'a|b', '\u001fa']) await wikipedia.byTitle(title);
  expect(fetch).not.toHaveBeenCalled();
  await wikipedia.search('zero-day exploit');
  expect(sent('gsrsearch')).toBe('zero-day exploit');
  await wikipedia.search('intitle:"x" -y');
  expect(sent('gsrsearch')).toBe('"intitle: x  -y"');
});

it('reads pages in either format, in the order of their index', async () => {
  expect(await answerTo({ query: { pages: { 12: page } } })).toEqual({ status: 'ok', articles: [article] });
  const pages = [
    { ...page, title: 'Second', index: 2 },
    { ...page, index: 1, langlinks: [{ lang: 'de', title: 'Dings' }] },
  ];
  expect(await answerTo({ query: { pages } })).toMatchObject({
    articles: [{ title: 'Widget', translations: { de: 'Dings' } }, { title: 'Second' }],
  });
});

it('follows a redirect, but not into an article whose opening says nothing of the term', async () => {
  const via = (redirect: object) =>
    answerTo({ query: { redirects: [{ to: 'Widget', ...redirect }], pages: [page] } });
  expect(await via({ from: 'Gizmo' })).toMatchObject({ articles: [{ redirectedFrom: 'Gizmo' }] });
  expect(await via({ from: 'Gizmo', tofragment: 'Kinds' })).toMatchObject({ articles: [] });
  expect(await via({ from: 'Small part', tofragment: 'Kinds' })).toMatchObject({
    articles: [{ title: 'Widget' }],
  });
});

it.each([
  ['a missing page', { query: { pages: [{ ns: 0, title: 'Widget', missing: true }] } }],
  ['a missing page in the older format', { query: { pages: { '-1': { title: 'Widget', missing: '' } } } }],
  ['a disambiguation page', { query: { pages: [{ ...page, pageprops: { disambiguation: '' } }] } }],
  ['a talk page', { query: { pages: [{ ...page, ns: 1 }] } }],
  ['an empty search', { batchcomplete: true }],
])('has no article for %s', async (_, body) => {
  expect(await answerTo(body)).toEqual({ status: 'ok', articles: [] });
});

it.each([
  ['an error', () => Response.json({ error: { code: 'internal' } }), 'failed'],
  ['a list of errors', () => Response.json({ errors: [{ code: 'internal' }] }), 'failed'],
  ['a sign-in page', () => new Response('<html>'), 'failed'],
  ['a server fault', () => Response.json({}, { status: 500 }), 'failed'],
  ['a time-out', () => Promise.reject(new DOMException('', 'TimeoutError')), 'failed'],
  ['no network', () => Promise.reject(new TypeError('Failed to fetch')), 'offline'],
])('tells %s from a term that is not found', async (_, reply, status) => {
  expect(await gateway(reply).wikipedia.search('widget')).toEqual({ status });
});

it.each([
  [429, { 'Retry-After': '120' }, 120],
  [503, { 'Retry-After': 'Fri, 01 Jan 2027 00:01:00 GMT' }, 60],
  [429, {}, 5],
])('after %i with %o sends nothing for %i seconds', async (status, headers, seconds) => {
  const { wikipedia, fetch, clock } = gateway(() => new Response('', { status, headers }));
  await Promise.all([wikipedia.search('a'), wikipedia.search('b')]);
  clock.now += 1000 * seconds - 1;
  expect(await wikipedia.search('c')).toEqual({ status: 'failed' });
  expect(fetch).toHaveBeenCalledTimes(1);
  clock.now++;
  await wikipedia.search('d');
  expect(fetch).toHaveBeenCalledTimes(2);
});
