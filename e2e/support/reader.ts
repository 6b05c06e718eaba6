import type { Browser } from 'webextension-polyfill';
import type { MarkList } from '../../src/platform/tab-messages.ts';
import type { Frame, Session, Tab } from './session.ts';
import { until } from './until.ts';

declare global {
  const chrome: Browser;
}

/** What the tab's top frame answers to `list-marks`, or null if no script of ours is there. */
export function listMarks({ inside }: Session, tab: Tab): Promise<MarkList | null> {
  return inside.evaluate(async (url: string) => {
    const { id } = (await chrome.tabs.query({})).findLast((candidate) => candidate.url === url) ?? {};
    if (id === undefined) return null;
    return chrome.tabs
      .sendMessage<unknown, MarkList>(id, { type: 'list-marks' }, { frameId: 0 })
      .catch(() => null);
  }, tab.url());
}

export function finishedMarks(session: Session, tab: Tab): Promise<MarkList['marks']> {
  return until(async () => {
    const list = await listMarks(session, tab);
    return list && list.state !== 'working' && list.marks;
  }, 'the marks');
}

export async function markedTexts(session: Session, tab: Tab): Promise<string[]> {
  return (await finishedMarks(session, tab)).map(({ text }) => text);
}

/** Asks each frame where it is, because Firefox reports an extension frame's address as about:blank. */
export async function cardOf(tab: Tab): Promise<Frame | undefined> {
  for (const frame of tab.frames()) {
    if ((await frame.evaluate('location.pathname').catch(() => '')) === '/card.html') return frame;
  }
}

export async function cardText(tab: Tab): Promise<string> {
  const card = await cardOf(tab);
  return (await card?.evaluate<string>('document.body?.innerText').catch(() => '')) ?? '';
}

/** Clicks a mark with the real mouse, and returns what its card says. */
export async function openMark(session: Session, tab: Tab, text: string): Promise<string> {
  const { rect } = await until(
    async () => (await finishedMarks(session, tab)).find((mark) => mark.text === text),
    `a mark on ${text}`,
  );
  await tab.mouse.click(rect.x + rect.width / 2, rect.y + rect.height / 2);
  // The card takes the focus once it is in view.
  const hasFocus = 'document.activeElement?.role === "dialog"';
  await until(async () => (await cardOf(tab))?.evaluate(hasFocus).catch(() => false), 'the card');
  return cardText(tab);
}
