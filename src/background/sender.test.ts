import { expect, it, vi } from 'vitest';
import type { Runtime } from '../platform/browser.ts';
import type { Settings } from '../platform/settings.ts';
import { placeOf, requestsAllowed } from './sender.ts';

const query = vi.hoisted(() => vi.fn());
vi.mock('../platform/browser.ts', () => ({
  browser: { runtime: { id: 'ours', getURL: () => 'chrome-extension://ours/' }, tabs: { query } },
}));

const [NEWS, BANK, OWN] = [
  'https://news.example/',
  'https://bank.example/',
  'chrome-extension://ours/card.html',
];
const settings = {
  runOn: 'everywhere',
  offSites: ['bank.example'],
  chosenSites: ['news.example'],
} as Settings;
const inTab = (url: string, tab: object) => ({ url, tab }) as Runtime.MessageSender;

it('takes nothing from another extension', () => {
  expect(requestsAllowed({ id: 'theirs', url: NEWS })).toEqual({});
});

it.each([
  ['an ordinary tab', { url: NEWS }, true],
  ['a private window', { url: NEWS, incognito: true }, false],
  ['a site that is off', { url: BANK }, false],
])('treats the card and the toolbar popup as being in %s', async (_, tab, mayStore) => {
  query.mockResolvedValue([tab]);
  expect(await placeOf(inTab(OWN, tab), settings)).toMatchObject({ mayStore });
  expect(await placeOf({ url: OWN }, settings)).toMatchObject({ mayStore });
});

it("is off in a frame if the tab's site or its own is, and runs in any frame of a chosen site", async () => {
  expect((await placeOf(inTab(NEWS, { url: BANK }), settings)).off).toBe('site-off');
  expect((await placeOf(inTab(BANK, { url: NEWS }), settings)).off).toBe('site-off');
  expect(
    (await placeOf(inTab('about:blank', { url: NEWS }), { ...settings, runOn: 'chosen' })).off,
  ).toBeNull();
});
