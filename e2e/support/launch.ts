import { chromium, type BrowserContext } from 'playwright-core';
import puppeteer, { type Browser } from 'puppeteer-core';
import { ensureBrowser } from '../../src/cli/browsers.ts';
import { OFFLINE_CHROMIUM_ARGS, OFFLINE_FIREFOX_PREFERENCES } from '../../src/cli/offline.ts';

export const VIEWPORT = { width: 1100, height: 800 };

/** Chromium with the extension in `folder`, able to reach loopback and nothing else. */
export async function launchChromium(
  folder: string | null,
  profile = '',
  args: string[] = [],
): Promise<BrowserContext> {
  return chromium.launchPersistentContext(profile, {
    executablePath: await ensureBrowser('chromium'),
    viewport: VIEWPORT,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [...(folder ? [`--load-extension=${folder}`] : []), ...OFFLINE_CHROMIUM_ARGS, ...args],
  });
}

/** Real Firefox, able to reach loopback and nothing else. */
export async function launchFirefox(preferences: Record<string, unknown> = {}): Promise<Browser> {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: await ensureBrowser('firefox'),
    defaultViewport: VIEWPORT,
    // Lets the tests script the extension's own pages.
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: { ...OFFLINE_FIREFOX_PREFERENCES, ...preferences },
  });
}
