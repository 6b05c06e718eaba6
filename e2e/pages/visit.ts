import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import type { BrowserName } from '../../src/cli/browsers.ts';
import type { Settings } from '../../src/platform/settings.ts';
import type { TabMessages } from '../../src/platform/tab-messages.ts';
import { cardOf, cardText, finishedMarks, markedTexts } from '../support/reader.ts';
import { startSession, type Session, type Tab } from '../support/session.ts';
import { startSite, type Site } from '../support/site.ts';
import { until } from '../support/until.ts';
import { inkIn } from './ink.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const EAGER: Partial<Settings> = { threshold: 0.12, cap: 100 };

/** One open page, as its reader sees and uses it. */
export class Visit {
  constructor(
    readonly session: Session,
    readonly tab: Tab,
  ) {}

  /** For what only Playwright can do. */
  get chromium(): Page {
    return this.tab as unknown as Page;
  }

  run = <Result = unknown>(script: string) => this.tab.evaluate<Result>(script);
  marks = () => markedTexts(this.session, this.tab);
  cardText = () => cardText(this.tab);
  hasCard = async () => (await cardOf(this.tab)) !== undefined;

  ask<Type extends keyof TabMessages>(type: Type, request?: TabMessages[Type]['request'], frameId?: number) {
    return this.session.inside.evaluate(
      async ({ url, message, options }) => {
        const { id } = (await chrome.tabs.query({})).findLast((tab) => tab.url === url)!;
        return chrome.tabs.sendMessage<unknown, TabMessages[Type]['reply']>(id!, message, options);
      },
      {
        url: this.tab.url(),
        message: { ...request, type },
        options: frameId === undefined ? {} : { frameId },
      },
    );
  }

  async reason() {
    await this.marks();
    return (await this.ask('describe-page')).reason;
  }

  async boxOf(text: string): Promise<Box> {
    const find = async () => (await finishedMarks(this.session, this.tab)).find((mark) => mark.text === text);
    return (await until(find, `a mark on ${text}`)).rect;
  }

  /** How many pixels of the screen within `box` have the colour of a mark. */
  async ink(box: Box = { x: 0, y: 0, width: 2000, height: 2000 }) {
    return inkIn(this.session.inside, await this.tab.screenshot({}), box);
  }

  /** Waits until the screen shows a line along the foot of the words. */
  async expectUnderlined(text: string) {
    const share = async () => {
      const { x, y, width, height } = await this.boxOf(text);
      return (await this.ink({ x, y: y + height - 3, width, height: 6 })) / width;
    };
    await expect.poll(share).toBeGreaterThan(0.4);
  }

  async click(target: string | Box) {
    const { x, y, width, height } = typeof target === 'string' ? await this.boxOf(target) : target;
    await this.tab.mouse.click(x + width / 2, y + height / 2);
  }

  /** Waits until the card shows, which is when it takes the focus, and returns its text. */
  async card() {
    const hasFocus = async () =>
      (await cardOf(this.tab))?.evaluate('document.hasFocus() && innerHeight !== 160');
    await until(() => hasFocus().catch(() => false), 'the card to show');
    return until(this.cardText, "the card's text");
  }

  async open(target: string | Box) {
    await this.click(target);
    return this.card();
  }

  /** Where the card is, found as a mouse would find it. */
  cardBox(): Promise<Box> {
    return this.tab.evaluate(() => {
      const [xs, ys]: number[][] = [[], []];
      for (let y = 0; y < innerHeight; y += 6) {
        for (let x = 0; x < innerWidth; x += 6) {
          if (!document.elementFromPoint(x, y)?.hasAttribute('data-termlight')) continue;
          xs.push(x);
          ys.push(y);
        }
      }
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
    });
  }

  /** Lets the page draw twice, after which whatever a trusted event was going to start has started. */
  frames() {
    return this.run('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  }
}

/** One browser for a suite. Each test has a new reader, who likes many marks, and fails on any error in a page. */
export function useBrowser(name: BrowserName) {
  const visits: Visit[] = [];
  const errors: string[] = [];
  const rig = {
    session: undefined as unknown as Session,
    site: undefined as unknown as Site,
    async visit(...served: Parameters<Site['serve']>) {
      return rig.goTo(rig.site.serve(...served));
    },
    async goTo(url: string) {
      const visit = new Visit(rig.session, await rig.session.open('about:blank'));
      visits.push(visit);
      visit.chromium.on('pageerror', (error) => errors.push(String(error)));
      await visit.tab.goto(url);
      return visit;
    },
    set: (settings: Partial<Settings>) =>
      rig.session.inside.evaluate((changes) => chrome.storage.local.set(changes), settings),
    askWorker: async <Reply>(message: object) =>
      (
        await rig.session.inside.evaluate(
          (sent) => chrome.runtime.sendMessage<unknown, { value: Reply }>(sent),
          message,
        )
      ).value,
    /** All that the worker has stored about the reader. */
    async events() {
      const { text } = await rig.askWorker<{ text: string }>({ type: 'export', after: null });
      return (JSON.parse(text) as { events: { type: string; term?: string }[] }).events;
    },
  };
  beforeAll(async () => {
    [rig.site, rig.session] = await Promise.all([startSite(), startSession(name)]);
  });
  beforeEach(async () => {
    await rig.session.inside.evaluate('chrome.storage.local.clear()');
    await rig.set(EAGER);
    await rig.askWorker({ type: 'erase' });
  });
  afterEach(async () => {
    for (const { tab } of visits.splice(0)) await tab.close().catch(() => undefined);
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    rig.site.close();
    await rig.session.close();
  });
  return rig;
}
