import { browser, type Menus, type Tabs } from '../platform/browser.ts';
import { askTab } from '../platform/tab-messages.ts';

/** Both browsers keep the item from then on. */
export async function addMenuItem(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: 'explain-selection',
    title: browser.i18n.getMessage('menuExplain'),
    contexts: ['selection'],
  });
}

export function onMenuClick({ frameId }: Menus.OnClickData, tab?: Tabs.Tab): void {
  if (tab?.id !== undefined) void explainSelection(tab.id, frameId);
}

/** The commands are named in manifest.json. */
export function onCommand(command: string, tab?: Tabs.Tab): void {
  if (tab?.id === undefined) return;
  if (command === 'explain-selection') void explainSelection(tab.id);
  else void askTab(tab.id, 'step-mark', { direction: command === 'next-mark' ? 'next' : 'previous' });
}

/** Where no card can open, as on a PDF or with nothing selected, the toolbar popup offers its look-up box. */
async function explainSelection(tabId: number, frameId?: number): Promise<void> {
  if (await askTab(tabId, 'explain-selection', {}, frameId)) return;
  try {
    await browser.action.openPopup();
  } catch {
    // Older browsers let only a click on the toolbar open it.
  }
}
