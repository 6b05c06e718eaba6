import { chromium, type BrowserContext } from 'playwright-core';
import puppeteer, { type Browser } from 'puppeteer-core';
import { ensureBrowser } from '../../src/cli/browsers.ts';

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
    args: [
      ...(folder ? [`--load-extension=${folder}`] : []),
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...args,
    ],
  });
}

/** Real Firefox, able to reach loopback and nothing else: all other traffic goes to a proxy on a closed port. */
export async function launchFirefox(preferences: Record<string, unknown> = {}): Promise<Browser> {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: await ensureBrowser('firefox'),
    defaultViewport: VIEWPORT,
    // Lets the tests script the extension's own pages.
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': 9,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': 9,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      ...preferences,
    },
  });
}
