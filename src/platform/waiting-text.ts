import { browser } from './browser.ts';

/** Leaves text for the toolbar popup to look up as it opens. It is held in memory, out of any page's reach. */
export const leaveText = (text: string): Promise<void> => browser.storage.session.set({ waitingText: text });

/** The text that was left, once. Empty if there is none. */
export async function takeText(): Promise<string> {
  const { waitingText } = await browser.storage.session.get({ waitingText: '' });
  if (waitingText) await browser.storage.session.remove('waitingText');
  return waitingText as string;
}
