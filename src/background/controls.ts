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
  if (tab?.id !== undefined) void askTab(tab.id, 'explain-selection', {}, frameId);
}

/** The commands are named in manifest.json. */
export function onCommand(command: string, tab?: Tabs.Tab): void {
  if (tab?.id === undefined) return;
  if (command === 'explain-selection') void askTab(tab.id, command, {});
  else void askTab(tab.id, 'step-mark', { direction: command === 'next-mark' ? 'next' : 'previous' });
}
