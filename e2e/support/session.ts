import type { BrowserContext } from 'playwright-core';
import type { Browser } from 'puppeteer-core';
import manifest from '../../manifest.json' with { type: 'json' };
import type { BrowserName } from '../../src/cli/browsers.ts';
import { builtPath } from '../../src/cli/built.ts';
import { launchChromium, launchFirefox } from './launch.ts';
import { until } from './until.ts';

export const BROWSERS: BrowserName[] = ['chromium', 'firefox'];

/** What Playwright's frames and pages have in common with Puppeteer's, so that one test drives both browsers. */
export interface Frame {
  url(): string;
  evaluate<Result, Argument = undefined>(
    script: string | ((argument: Argument) => Result),
    argument?: Argument,
  ): Promise<Awaited<Result>>;
}

export interface Tab extends Frame {
  goto(url: string): Promise<unknown>;
  frames(): Frame[];
  bringToFront(): Promise<void>;
  screenshot(options: { path?: string }): Promise<Uint8Array>;
  close(): Promise<void>;
  mouse: {
    click(x: number, y: number): Promise<void>;
    move(x: number, y: number): Promise<void>;
    down(): Promise<void>;
    up(): Promise<void>;
  };
  keyboard: { press(key: string): Promise<void>; type(text: string): Promise<void> };
}

/** A browser with Termlight installed. */
export interface Session {
  /** One of the two, for what only its own driver can do. */
  chromium?: BrowserContext;
  firefox?: Browser;
  open(url: string): Promise<Tab>;
  /** Opens one of the extension's own pages, such as `options.html`. */
  openScreen(page: string): Promise<Tab>;
  /** A bare page of the extension, in which `chrome.*` works. */
  inside: Tab;
  close(): Promise<void>;
}

const FIREFOX_UUID = '7e57ab1e-0000-4000-8000-000000000001';

export async function startSession(
  name: BrowserName,
  folder = builtPath(name === 'chromium' ? 'chrome' : name),
): Promise<Session> {
  return name === 'chromium' ? chromiumSession(await launchChromium(folder)) : firefoxSession(folder);
}

export async function chromiumSession(chromium: BrowserContext): Promise<Session> {
  const worker = chromium.serviceWorkers()[0] ?? (await chromium.waitForEvent('serviceworker'));
  const open = async (url: string) => {
    const page = await chromium.newPage();
    await page.goto(url);
    return page as unknown as Tab;
  };
  const openScreen = (page: string) => open(new URL(page, worker.url()).href);
  return { chromium, open, openScreen, inside: await openScreen('card.html'), close: () => chromium.close() };
}

async function firefoxSession(folder: string): Promise<Session> {
  const uuids = { [manifest.browser_specific_settings.gecko.id]: FIREFOX_UUID };
  const firefox = await launchFirefox({ 'extensions.webextensions.uuids': JSON.stringify(uuids) });
  await firefox.installExtension(folder);
  const open = async (url: string) => {
    const page = await firefox.newPage();
    await page.goto(url);
    return page as unknown as Tab;
  };
  const openScreen = async (page: string) => {
    const tab = await firefox.newPage();
    // Firefox reports no navigation events for an extension's pages, so `goto` would wait for ever.
    tab.goto(`moz-extension://${FIREFOX_UUID}/${page}`, { timeout: 0 }).catch(() => undefined);
    const hasLoaded = 'location.protocol === "moz-extension:" && document.readyState === "complete"';
    await until(() => tab.evaluate(hasLoaded).catch(() => false), page);
    return tab as unknown as Tab;
  };
  const inside = await openScreen('card.html');
  // The welcome page takes the foreground, so it must not open in the middle of a test.
  const isWelcomed = `chrome.runtime.getContexts({}).then((all) => all.some(({ documentUrl }) => documentUrl?.endsWith("/welcome.html")))`;
  await until(() => inside.evaluate(isWelcomed), 'the welcome page');
  return { firefox, open, openScreen, inside, close: () => firefox.close() };
}

/** Stops Chromium's service worker, as the browser does after 30 idle seconds. */
export async function stopWorker(chromium: BrowserContext): Promise<void> {
  const devtools = await chromium.newCDPSession(chromium.pages()[0]);
  const stopped = new Promise<void>((resolve) =>
    devtools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
      if (versions.some(({ runningStatus }) => runningStatus === 'stopped')) resolve();
    }),
  );
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await stopped;
  await devtools.detach();
}
