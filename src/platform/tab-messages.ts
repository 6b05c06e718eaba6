import { browser, type Runtime } from './browser.ts';
import type { Click } from './card.ts';
import type { Term } from './schemas.ts';

export interface MarkList {
  state: 'working' | 'done' | 'off';
  /** In reading order, each with the viewport box of its first line. */
  marks: { text: string; rect: { x: number; y: number; width: number; height: number } }[];
}

/** Why a page has no marks, or gets no more. `failed` means that the worker could not label it. */
export type NoMarksReason =
  | 'paused'
  | 'site-off'
  | 'search-page'
  | 'pdf'
  | 'no-article'
  | 'not-english'
  | 'too-large'
  | 'too-busy'
  | 'failed'
  | 'nothing-to-mark';

export interface PageDescription {
  state: MarkList['state'];
  /** In reading order. */
  marks: Term[];
  /** Terms that would be marked, but stand only in links and headings. */
  muted: Term[];
  /** Null while working, and when all is well. `too-large` and `too-busy` can come with some marks. */
  reason: NoMarksReason | null;
}

/**
 * What the worker and the toolbar popup ask of a page's script. Only the extension can send these.
 * Sent with no frame id, the first four are answered by the top frame, or by the frame that has the focus.
 */
export interface TabMessages {
  'describe-page': { request: object; reply: PageDescription };
  /** Scrolls to a mark, by its index in `PageDescription.marks`. False if there is no such mark. */
  'reveal-mark': { request: { index: number }; reply: boolean };
  /** Moves to the next or previous mark, where Enter opens its card. False if there are no marks. */
  'step-mark': { request: { direction: 'next' | 'previous' }; reply: boolean };
  /** Opens a card for the selected text. False if nothing is selected. */
  'explain-selection': { request: object; reply: boolean };
  'list-marks': { request: object; reply: MarkList };
  /** Answered once the press has become a click, or with null if it has not. */
  'claim-click': { request: { ticket: string }; reply: Click | null };
  'set-card-height': { request: { ticket: string; height: number }; reply: true };
  /** Whether the card's mark is to go when the card closes. */
  'set-mark-hidden': { request: { ticket: string; isHidden: boolean }; reply: boolean };
  'remove-card': { request: { ticket: string }; reply: true };
}

/** A handler returns undefined to leave the answer to another frame of the tab. */
export type TabHandlers = {
  [Type in keyof TabMessages]?: (
    request: TabMessages[Type]['request'],
  ) => TabMessages[Type]['reply'] | Promise<TabMessages[Type]['reply']> | undefined;
};

/** Undefined if no frame of the tab answers. */
export async function askTab<Type extends keyof TabMessages>(
  tabId: number,
  type: Type,
  request: TabMessages[Type]['request'],
  frameId?: number,
): Promise<TabMessages[Type]['reply'] | undefined> {
  const options = frameId === undefined ? {} : { frameId };
  try {
    return await browser.tabs.sendMessage(tabId, { ...request, type }, options);
  } catch {
    // Chromium throws at once for the id -1, which a menu reports outside any tab, as in its PDF viewer.
    return undefined;
  }
}

export function answerInTab(handlers: TabHandlers, signal: AbortSignal): void {
  // Without the polyfill, Chrome takes an answer only through `respond`.
  const listener = ((message: { type: keyof TabMessages }, _: unknown, respond: (reply: unknown) => void) => {
    const reply = Object.hasOwn(handlers, message.type)
      ? handlers[message.type]?.(message as never)
      : undefined;
    if (reply === undefined) return undefined;
    void Promise.resolve(reply).then(respond);
    return true;
  }) as Runtime.OnMessageListener;
  browser.runtime.onMessage.addListener(listener);
  // A script that has outlived its extension has no `runtime` left to leave.
  signal.addEventListener(
    'abort',
    () => browser.runtime?.id && browser.runtime.onMessage.removeListener(listener),
  );
}
