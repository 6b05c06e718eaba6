import type { Request } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { startSession, stopWorker, type Session } from '../support/session.ts';
import { ask, configure, reset } from './support/worker.ts';

const FOUND = { json: { query: { pages: [{ ns: 0, title: 'Bloom filter', extract: 'A compact set.' }] } } };

let session: Session;
let requests: Request[];
let reply: object | null;
beforeAll(async () => {
  session = await startSession('chromium');
  await session.chromium!.addCookies([
    { name: 'user', value: 'me', url: 'https://en.wikipedia.org', sameSite: 'None', secure: true },
  ]);
  await session.chromium!.route('https://en.wikipedia.org/**', (route) => {
    requests.push(route.request());
    return reply ? route.fulfill(reply) : route.abort('internetdisconnected');
  });
});
beforeEach(() => {
  [requests, reply] = [[], FOUND];
  return reset(session);
});
afterAll(() => session.close());

async function summary() {
  const request = {
    text: 'Bloom filter',
    sense: 'bloom filter@data',
    domain: 'data',
    surroundings: 'our secret plan',
  };
  return (await ask(session, 'summary', request)).status;
}

it('sends the term alone, and caches the answer until an erase', async () => {
  expect([await summary(), await summary()]).toEqual(['found', 'found']);
  expect(requests).toHaveLength(1);
  expect(requests[0].url() + JSON.stringify(await requests[0].allHeaders())).not.toMatch(
    /secret|cookie|referer/i,
  );
  await ask(session, 'erase', {});
  await summary();
  expect(requests).toHaveLength(2);
});

it('caches no failure', async () => {
  reply = null;
  expect(await summary()).toBe('offline');
  reply = { json: { error: { code: 'internal' } } };
  expect(await summary()).toBe('failed');
  reply = FOUND;
  expect(await summary()).toBe('found');
});

it('sends nothing when switched off', async () => {
  await configure(session, { useWikipedia: false });
  expect(await summary()).toBe('switched-off');
  expect(requests).toEqual([]);
});

it('keeps a pause that Wikipedia asked for, across a stop of the worker', async () => {
  reply = { status: 429, headers: { 'Retry-After': '600' } };
  expect(await summary()).toBe('failed');
  await stopWorker(session.chromium!);
  expect(await summary()).toBe('failed');
  expect(requests).toHaveLength(1);
});
