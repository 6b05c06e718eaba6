import { setTimeout } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import type { Launched } from './launch.ts';

const PATIENCE_MS = 60_000;

export interface Mark {
  text: string;
  rect: { x: number; y: number; width: number; height: number };
}

interface MarkList {
  state: 'working' | 'done' | 'off';
  marks: Mark[];
}

/** Opens a bare page of the extension, in which `chrome.*` works once it has loaded. */
export async function openInside({ browser, origin }: Launched): Promise<Page> {
  const inside = await browser.newPage();
  // Firefox reports no navigation to an extension's page, so there is nothing to wait for.
  inside.goto(`${origin}/card.html`, { timeout: 0 }).catch(() => undefined);
  return inside;
}

/** The page's marks once they are all drawn. A page cannot read them, so this asks from inside the extension. */
export async function finishedMarks(inside: Page, page: Page): Promise<Mark[]> {
  // Each answer measures every mark, so a long page is asked less and less often.
  for (
    const start = Date.now();
    Date.now() < start + PATIENCE_MS;
    await setTimeout(20 + (Date.now() - start) / 10)
  ) {
    // Termlight rests in a hidden tab.
    await page.bringToFront();
    const list = await listMarks(inside, page);
    if (list && list.state !== 'working') return list.marks;
  }
  throw new Error('Termlight did not answer on this page; browsers keep extensions off some, such as PDFs');
}

/** What the page answers to `list-marks`, or null if it does not yet. */
export function listMarks(inside: Page, page: Page): Promise<MarkList | null> {
  const reply = inside.evaluate(`chrome.tabs.query({}).then((tabs) => {
    const { id } = tabs.findLast((tab) => tab.url === ${JSON.stringify(page.url())});
    return chrome.tabs.sendMessage(id, { type: 'list-marks' }, { frameId: 0 });
  })`) as Promise<MarkList>;
  return reply.catch(() => null);
}
