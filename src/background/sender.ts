import type { GenericSchema } from 'valibot';
import { browser, type Runtime } from '../platform/browser.ts';
import type { Settings } from '../platform/settings.ts';
import { whyOff, type Off } from '../platform/sites.ts';
import { cardRequests, pageRequests, screenRequests } from '../platform/worker-messages.ts';

/** Where the reader is when a message is sent. */
export interface Place {
  /** Why Termlight is off there, if it is. */
  off: Off | null;
  /** False where it is off, and in a private window. */
  mayStore: boolean;
}

export const isOwn = (url: string | undefined): boolean =>
  url?.startsWith(browser.runtime.getURL('')) ?? false;

/** The nearer a sender is to a web page, the less it may ask. */
export function requestsAllowed({ id, url, frameId }: Runtime.MessageSender): Record<string, GenericSchema> {
  if (id !== browser.runtime.id || !url) return {};
  if (!isOwn(url)) return pageRequests;
  const isEmbedded = Boolean(frameId);
  return { ...pageRequests, ...cardRequests, ...(isEmbedded ? {} : screenRequests) };
}

export async function placeOf(sender: Runtime.MessageSender, settings: Settings): Promise<Place> {
  // The toolbar popup has no tab of its own, and stands for the one beneath it.
  const tab = sender.tab ?? (await browser.tabs.query({ active: true, lastFocusedWindow: true })).at(0);
  const offAt = (url: string | undefined, rules: Settings): Off | null =>
    url && !isOwn(url) ? whyOff(rules, url) : null;
  // A frame follows its tab, unless its own site is switched off by name.
  const off =
    offAt(tab?.url ?? sender.url, settings) ??
    (settings.runOn === 'everywhere' ? offAt(sender.url, settings) : null);
  return { off, mayStore: !off && !tab?.incognito };
}
