import { browser, type Menus, type Tabs } from '../platform/browser.ts';
import { askTab } from '../platform/tab-messages.ts';
import { leaveText, takeText } from '../platform/waiting-text.ts';

/** Both browsers keep the item from then on. */
export async function addMenuItem(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: 'explain-selection',
    title: browser.i18n.getMessage('menuExplain'),
    contexts: ['selection'],
  });
}

export function onMenuClick({ frameId, selectionText }: Menus.OnClickData, tab?: Tabs.Tab): void {
  if (tab?.id !== undefined) void explainSelection(tab.id, frameId, selectionText);
}

/** The commands are named in manifest.json. */
export function onCommand(command: string, tab?: Tabs.Tab): void {
  if (tab?.id === undefined) return;
  if (command === 'explain-selection') void explainSelection(tab.id);
  else void askTab(tab.id, 'step-mark', { direction: command === 'next-mark' ? 'next' : 'previous' });
}

/** Where no card can open, as on a PDF, the toolbar popup looks `text` up. Only the menu is told the text. */
async function explainSelection(tabId: number, frameId?: number, text = ''): Promise<void> {
  if (await askTab(tabId, 'explain-selection', {}, frameId)) return;
  await leaveText(text);
  try {
    await browser.action.openPopup();
  } catch {
    // Older browsers let only a click on the toolbar open it.
    await takeText();
  }
}
