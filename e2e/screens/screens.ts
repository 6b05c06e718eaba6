import { readFileSync } from 'node:fs';
import type { Frame, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { cardOf, finishedMarks, markedTexts, openMark } from '../support/reader.ts';
import { startSession, type Session, type Tab } from '../support/session.ts';
import { startSite, type Site } from '../support/site.ts';
import { until } from '../support/until.ts';

export const SAMPLE = readFileSync('public/sample.html', 'utf8');

const asTab = (page: Page) => page as unknown as Tab;

/** A fresh install in Chromium for the tests of one file, driven by roles and names as a reader would find them. */
export class Screens {
  session!: Session;
  site!: Site;
  /** The tab that the install opened. */
  welcome!: Page;

  constructor() {
    beforeAll(async () => {
      [this.site, this.session] = await Promise.all([startSite(), startSession('chromium')]);
      const isWelcome = (page: Page) => page.url().endsWith('/welcome.html');
      this.welcome = await until(
        () => Promise.resolve(this.browser.pages().find(isWelcome)),
        'the welcome page',
      );
    });
    afterAll(async () => {
      this.site.close();
      await this.session.close();
    });
  }

  get browser() {
    return this.session.chromium!;
  }

  async article(...page: Partial<Parameters<Site['serve']>>) {
    return (await this.session.open(this.site.serve(page[0] ?? SAMPLE, page[1], page[2]))) as unknown as Page;
  }

  async options() {
    return (await this.session.openScreen('options.html')) as unknown as Page;
  }

  /** The toolbar popup for `page`, in a tab of its own. */
  async popup(page: Page) {
    await page.bringToFront();
    return (await this.session.openScreen('popup.html')) as unknown as Page;
  }

  marks(page: Page) {
    return markedTexts(this.session, asTab(page));
  }

  async openCard(page: Page, text: string) {
    await page.bringToFront();
    await openMark(this.session, asTab(page), text);
    return (await cardOf(asTab(page))) as unknown as Frame;
  }

  /** Clicks a word that is marked in the live sample of one of Termlight's own pages. */
  async openSampleCard(page: Page, word: string) {
    await page.bringToFront();
    const { x, y } = await page.locator('.sample p', { hasText: word }).evaluate((paragraph, word) => {
      const range = new Range();
      const start = paragraph.textContent.indexOf(word);
      range.setStart(paragraph.firstChild!, start);
      range.setEnd(paragraph.firstChild!, start + word.length);
      return range.getBoundingClientRect().toJSON() as DOMRect;
    }, word);
    // Nothing outside can tell when the marks are drawn.
    return (await until(async () => {
      if (page.frames().length === 1) await page.mouse.click(x + 5, y + 5);
      return cardOf(asTab(page));
    }, 'the card')) as unknown as Frame;
  }

  async topOfMark(page: Page, text: string) {
    return (await finishedMarks(this.session, asTab(page))).find((mark) => mark.text === text)!.rect.y;
  }
}

export const button = (where: Page | Frame | Locator, name: string) =>
  where.getByRole('button', { name, exact: true });

/** Retries its assertion until the text is as expected. */
export const expectText = (where: Page | Frame) => expect.poll(() => where.locator('body').innerText());

export async function download(page: Page, buttonName: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, buttonName).click()]);
  return readFileSync(await file.path());
}

export async function upload(page: Page, buttonName: string, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, buttonName).click()]);
  await chooser.setFiles({ name: 'file', mimeType: 'application/octet-stream', buffer });
}
