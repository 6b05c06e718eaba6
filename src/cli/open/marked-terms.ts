import { setTimeout } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import type { Launched } from './launch.ts';

const PATIENCE_MS = 60_000;

interface MarkList {
  state: 'working' | 'done' | 'off';
  marks: { text: string }[];
}

/** The page's marks once they are all drawn. A page cannot read them, so this asks from inside the extension. */
export async function markedTerms({ browser, origin }: Launched, page: Page): Promise<string[]> {
  const inside = await browser.newPage();
  // Firefox reports no navigation to an extension's page, so there is nothing to wait for.
  inside.goto(`${origin}/card.html`, { timeout: 0 }).catch(() => undefined);
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(50)) {
    // Termlight rests in a hidden tab, and its welcome page may have come to the front.
    await page.bringToFront();
    const list = (await inside.evaluate(listMarks(page.url())).catch(() => null)) as MarkList | null;
    if (list && list.state !== 'working') return list.marks.map(({ text }) => text);
  }
  throw new Error('Termlight did not answer on this page; browsers keep extensions off some, such as PDFs');
}

const listMarks = (url: string): string => `chrome.tabs.query({}).then((tabs) =>
  chrome.tabs.sendMessage(tabs.find((tab) => tab.url === ${JSON.stringify(url)}).id, { type: 'list-marks' }, { frameId: 0 }))`;
