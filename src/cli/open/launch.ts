import { randomUUID } from 'node:crypto';
import type { Browser } from 'puppeteer-core';
import { browser_specific_settings } from '../../../manifest.json';
import { ensureBrowser, type BrowserName } from '../browsers.ts';
import { builtPath } from '../built.ts';
import { OFFLINE_CHROMIUM_ARGS, OFFLINE_FIREFOX_PREFERENCES } from '../offline.ts';

export interface Launched {
  browser: Browser;
  /** Where the extension's own pages are. */
  origin: string;
}

/** Starts a browser on a temporary profile, and installs the built extension in it. */
export async function launch(
  name: BrowserName,
  { headless, offline }: { headless: boolean; offline: boolean },
): Promise<Launched> {
  const executablePath = await ensureBrowser(name);
  const { default: puppeteer } = await import('puppeteer-core');
  const common = {
    executablePath,
    headless,
    defaultViewport: headless ? { width: 1100, height: 900 } : null,
  };
  const uuid = randomUUID();
  const browser = await puppeteer.launch(
    name === 'firefox'
      ? {
          ...common,
          browser: 'firefox',
          // Only so can the marks be asked for, from one of the extension's pages.
          args: headless ? ['--remote-allow-system-access'] : [],
          extraPrefsFirefox: {
            'extensions.webextensions.uuids': JSON.stringify({ [browser_specific_settings.gecko.id]: uuid }),
            ...(offline && OFFLINE_FIREFOX_PREFERENCES),
          },
        }
      : {
          ...common,
          // Branded Chrome ignores --load-extension, but installs through the debugging pipe.
          pipe: true,
          enableExtensions: true,
          args: [
            // Chromium refuses to start its sandbox as root.
            ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
            ...(offline ? OFFLINE_CHROMIUM_ARGS : []),
          ],
        },
  );
  try {
    const id = await browser.installExtension(builtPath(name === 'firefox' ? 'firefox' : 'chrome'));
    return { browser, origin: name === 'firefox' ? `moz-extension://${uuid}` : `chrome-extension://${id}` };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
