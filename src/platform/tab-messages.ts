import { browser } from './browser.ts';
import type { Click } from './card.ts';

export interface MarkList {
  state: 'working' | 'done' | 'off';
  /** In reading order, each with the viewport box of its first line. */
  marks: { text: string; rect: { x: number; y: number; width: number; height: number } }[];
}

/** What the worker and the toolbar popup ask of a page's script. Only the extension can send these. */
export interface TabMessages {
  'list-marks': { request: object; reply: MarkList };
  'claim-click': { request: { ticket: string }; reply: Click };
  'set-card-height': { request: { ticket: string; height: number }; reply: true };
  'remove-card': { request: { ticket: string }; reply: true };
}

/** A handler returns undefined to leave the answer to another frame of the tab. */
export type TabHandlers = {
  [Type in keyof TabMessages]?: (
    request: TabMessages[Type]['request'],
  ) => TabMessages[Type]['reply'] | undefined;
};

/** Undefined if no frame of the tab answers. */
export function askTab<Type extends keyof TabMessages>(
  tabId: number,
  type: Type,
  request: TabMessages[Type]['request'],
  frameId?: number,
): Promise<TabMessages[Type]['reply'] | undefined> {
  return browser.tabs
    .sendMessage<unknown, TabMessages[Type]['reply']>(
      tabId,
      { ...request, type },
      frameId === undefined ? {} : { frameId },
    )
    .catch(() => undefined);
}

export function answerInTab(handlers: TabHandlers, signal: AbortSignal): void {
  const listener = (message: unknown): Promise<unknown> | undefined => {
    const { type } = message as { type: keyof TabMessages };
    const reply = Object.hasOwn(handlers, type) ? handlers[type]?.(message as never) : undefined;
    return reply === undefined ? undefined : Promise.resolve(reply);
  };
  browser.runtime.onMessage.addListener(listener);
  signal.addEventListener('abort', () => browser.runtime.onMessage.removeListener(listener));
}
