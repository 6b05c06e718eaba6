import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Browser, LaunchOptions, Page } from 'puppeteer-core';
import manifest from '../../../manifest.json' with { type: 'json' };
import { ensureBrowser, type BrowserName } from '../browsers.ts';
import { OFFLINE_CHROMIUM_ARGS, OFFLINE_FIREFOX_PREFERENCES } from '../offline.ts';

const WELCOME_PATIENCE_MS = 10_000;

export interface Launched {
  browser: Browser;
  /** Where the extension's own pages are. */
  origin: string;
}

interface Setup {
  /** The folder of an unpacked extension. */
  extension: string | null;
  headless: boolean;
  offline: boolean;
  firefoxPreferences?: Record<string, unknown>;
}

/** Starts a browser on a temporary profile, and installs the extension in it. */
export async function launch(name: BrowserName, setup: Setup): Promise<Launched> {
  const { extension, headless } = setup;
  const executablePath = await ensureBrowser(name);
  const { default: puppeteer } = await import('puppeteer-core');
  const uuid = randomUUID();
  const browser = await puppeteer.launch({
    executablePath,
    headless,
    defaultViewport: headless ? { width: 1100, height: 900 } : null,
    ...(name === 'firefox' ? firefoxOptions(setup, uuid) : chromiumOptions(setup)),
  });
  try {
    const id = extension && (await browser.installExtension(extension));
    return { browser, origin: name === 'firefox' ? `moz-extension://${uuid}` : `chrome-extension://${id}` };
  } catch (error) {
    await browser.close();
    throw error;
  }
}

/** The browser's own first tab, back in front once Termlight has opened its welcome page over it. */
export async function firstTab({ browser }: Launched): Promise<Page> {
  const deadline = Date.now() + WELCOME_PATIENCE_MS;
  while ((await browser.pages()).length < 2 && Date.now() < deadline) await setTimeout(50);
  const page =
    (await browser.pages()).find((tab) => tab.url() === 'about:blank') ?? (await browser.newPage());
  await page.bringToFront();
  return page;
}

function chromiumOptions({ offline }: Setup): LaunchOptions {
  // Chromium refuses to start its sandbox as root.
  const args = [
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(offline ? OFFLINE_CHROMIUM_ARGS : []),
  ];
  // Branded Chrome ignores --load-extension, but installs through the debugging pipe.
  return { pipe: true, enableExtensions: true, args };
}

function firefoxOptions({ headless, offline, firefoxPreferences }: Setup, uuid: string): LaunchOptions {
  return {
    browser: 'firefox',
    // Lets the marks be asked for, from one of the extension's pages.
    args: headless ? ['--remote-allow-system-access'] : [],
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({
        [manifest.browser_specific_settings.gecko.id]: uuid,
      }),
      ...(offline && OFFLINE_FIREFOX_PREFERENCES),
      ...firefoxPreferences,
    },
  };
}
