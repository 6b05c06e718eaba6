import puppeteer from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { ensureBrowser } from '../../src/cli/browsers.ts';
import { builtPath } from '../../src/cli/built.ts';
import { OFFLINE_CHROMIUM_ARGS } from '../../src/cli/offline.ts';
import { ARTICLE } from '../data/support/article.ts';
import { VIEWPORT } from '../support/launch.ts';
import { cardOf, openMark } from '../support/reader.ts';
import type { Session, Tab } from '../support/session.ts';
import { startSite } from '../support/site.ts';

// Through Puppeteer, because Playwright switches Chromium's back/forward cache off.
it("explains the clicked term in a page restored from Chromium's back/forward cache", async () => {
  const site = await startSite();
  onTestFinished(() => site.close());
  const browser = await puppeteer.launch({
    executablePath: await ensureBrowser('chromium'),
    defaultViewport: VIEWPORT,
    enableExtensions: true,
    args: [`--load-extension=${builtPath('chrome')}`, '--no-sandbox', ...OFFLINE_CHROMIUM_ARGS],
  });
  onTestFinished(() => browser.close());
  const welcome = await browser.waitForTarget((target) => target.url().endsWith('/welcome.html'));
  const session = { inside: await welcome.page() } as unknown as Session;
  const page = await browser.newPage();
  const tab = page as unknown as Tab;

  await page.goto(
    site.serve(`${ARTICLE}<script>onpageshow = (event) => (window.persisted = event.persisted)</script>`),
  );
  await openMark(session, tab, 'eBPF');
  // Chromium does not cache a page that holds an extension's frame.
  await page.mouse.click(5, 700);
  await expect.poll(() => cardOf(tab)).toBeUndefined();
  await page.goto(site.serve('<p>Elsewhere'));
  await page.goBack();
  await expect.poll(() => page.evaluate('window.persisted')).toBe(true);
  expect(await openMark(session, tab, 'Bloom filter')).toMatch(/^Bloom filter/);
});
