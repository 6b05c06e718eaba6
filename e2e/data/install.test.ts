import type { BrowserContext } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { builtPath } from '../../src/cli/built.ts';
import { launchChromium } from '../support/launch.ts';
import { listMarks, markedTexts, openMark } from '../support/reader.ts';
import { BROWSERS, chromiumSession, startSession, type Session } from '../support/session.ts';
import { startSite, type Site } from '../support/site.ts';
import { ARTICLE } from './support/article.ts';
import { copyOfExtension, editManifest } from './support/extension.ts';
import { ask, configure, knowing, sendFromTab, storedEvents } from './support/worker.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.close());

const welcomeTabs = async ({ inside }: Session) =>
  (await inside.evaluate(() => chrome.runtime.getContexts({}))).filter(({ documentUrl }) =>
    documentUrl?.endsWith('/welcome.html'),
  ).length;

/** Does what a person does on chrome://extensions, and returns the session with the extension's page open again. */
async function manage(session: Session, action: string): Promise<Session> {
  const chromium: BrowserContext = session.chromium!;
  const id = JSON.stringify(new URL(session.inside.url()).host);
  const manager = await session.open('chrome://extensions');
  await manager.evaluate('chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })');
  await Promise.all([chromium.waitForEvent('serviceworker'), manager.evaluate(action.replace('ID', id))]);
  return { ...session, inside: await session.openScreen('card.html') };
}

describe.each(BROWSERS)('in %s', (name) => {
  it('welcomes once, and keeps settings, events and open tabs through an update', async () => {
    const folder = copyOfExtension(name);
    let session = await startSession(name, folder);
    onTestFinished(() => session.close());
    await expect.poll(() => welcomeTabs(session)).toBe(1);
    await configure(session, { markStyle: 'wavy' });
    await ask(session, 'feedback', knowing('a'));
    const tab = await session.open(site.serve(ARTICLE));
    const before = await markedTexts(session, tab);

    editManifest(folder, { version: '99.0.0' });
    if (session.firefox) {
      await session.firefox.installExtension(folder);
      session = { ...session, inside: await session.openScreen('card.html') };
    } else session = await manage(session, 'chrome.developerPrivate.reload(ID)');
    await tab.bringToFront();

    expect(await session.inside.evaluate('chrome.runtime.getManifest().version')).toBe('99.0.0');
    expect(await markedTexts(session, tab)).toEqual(before);
    expect(await session.inside.evaluate('chrome.storage.local.get()')).toEqual({ markStyle: 'wavy' });
    expect(await storedEvents(session)).toContainEqual(expect.objectContaining({ id: 'a' }));
    expect(await openMark(session, tab, before[0])).toContain('I know this');
    expect(await welcomeTabs(session)).toBe(0);
    const badge = `chrome.tabs.query({}).then((tabs) => chrome.action.getBadgeText({ tabId: tabs.find(({ url }) => url === "${tab.url()}").id }))`;
    await expect.poll(() => session.inside.evaluate(badge)).toBe(`${before.length}`);
  });
});

it('marks a tab that was open before the install', async () => {
  const chromium = await launchChromium(null, '', ['--enable-unsafe-extension-debugging']);
  onTestFinished(() => chromium.close());
  const page = await chromium.newPage();
  await page.goto(site.serve(ARTICLE));
  const devtools = await chromium.browser()!.newBrowserCDPSession();
  await devtools.send('Extensions.loadUnpacked', { path: builtPath('chrome') });
  const session = await chromiumSession(chromium);
  await expect.poll(() => welcomeTabs(session)).toBe(1);
  await page.bringToFront();
  expect(await markedTexts(session, page)).toContain('eBPF');
});

it('marks the open tabs when it is switched off and on again', async () => {
  const first = await startSession('chromium');
  onTestFinished(() => first.close());
  const tab = await first.open(site.serve(ARTICLE));
  const before = await markedTexts(first, tab);
  const offAndOn = 'for (const isOn of [false, true]) await chrome.management.setEnabled(ID, isOn)';
  const session = await manage(first, `(async () => { ${offAndOn} })()`);
  await tab.bringToFront();
  expect(await markedTexts(session, tab)).toEqual(before);
  expect(await openMark(session, tab, 'eBPF')).toContain('kernel');
});

it('stores nothing from a private window', async () => {
  const first = await startSession('chromium');
  onTestFinished(() => first.close());
  const allow =
    'chrome.developerPrivate.updateExtensionConfiguration({ extensionId: ID, incognitoAccess: true })';
  const session = await manage(first, allow);
  const url = site.serve(ARTICLE);
  await session.inside.evaluate(
    (address: string) => chrome.windows.create({ url: address, incognito: true }),
    url,
  );
  const tab = { ...session.inside, url: () => url };
  await expect.poll(async () => (await listMarks(session, tab))?.marks.length).toBeGreaterThan(0);
  expect(
    await sendFromTab(session, tab, { type: 'read', id: 'a', passed: [knowing('a').term], unmarked: [] }),
  ).toEqual({});
  expect(await storedEvents(session)).toEqual([]);
});
