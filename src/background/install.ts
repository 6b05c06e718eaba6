import { browser, type Runtime } from '../platform/browser.ts';
import { askTab } from '../platform/tab-messages.ts';
import { addMenuItem } from './controls.ts';
import { currentStore } from './resources.ts';

/** Long enough for `onInstalled` to come first, and for a page that woke the worker to get its marks. */
const ENABLED_CHECK_MS = 1000;

setTimeout(() => void enterIfSwitchedOn(), ENABLED_CHECK_MS);

/** No event tells an extension that it has been switched on again, but its session storage is then empty. */
async function enterIfSwitchedOn(): Promise<void> {
  if ((await browser.storage.session.get('hasStarted')).hasStarted) return;
  await noteStart();
  await enterOpenTabs();
}

const noteStart = (): Promise<void> => browser.storage.session.set({ hasStarted: true });

export async function onInstalled({ reason }: Runtime.OnInstalledDetailsType): Promise<void> {
  await noteStart();
  if (reason === 'install') await browser.tabs.create({ url: 'welcome.html' });
  // Version 0.1.0 kept its copy of the model there.
  if (reason === 'update') caches.delete('model').catch(console.warn);
  await addMenuItem();
  // An update may have a new model to read the log with, and the open tabs are about to ask for marks.
  await (await currentStore()).upkeep.finish();
  await enterOpenTabs();
}

/** Chrome leaves the tabs that are already open without a content script, or with one that has lost its worker. */
export async function enterOpenTabs(): Promise<void> {
  const tabs = await browser.tabs.query({
    discarded: false,
    url: ['http://*/*', 'https://*/*', 'file:///*'],
  });
  const [{ js, all_frames }] = browser.runtime.getManifest().content_scripts!;
  // Some tabs refuse, such as the browser's own store.
  await Promise.allSettled(
    tabs.map(async ({ id }) => {
      if (await askTab(id!, 'list-marks', {}, 0)) return;
      await browser.scripting.executeScript({ target: { tabId: id!, allFrames: all_frames }, files: js });
    }),
  );
}
