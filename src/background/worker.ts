// First, so that the model is on its way while the rest of this script runs.
import './bundled-model.ts';
import { browser } from '../platform/browser.ts';
import { answer } from './answer.ts';
import { onCommand, onMenuClick } from './controls.ts';
import { enterOpenTabs, onInstalled } from './install.ts';

// A browser wakes the worker only for listeners that are added as it starts.
browser.runtime.onMessage.addListener(answer);
browser.runtime.onInstalled.addListener((details) => void onInstalled(details));
browser.permissions.onAdded.addListener(({ origins }) => void (origins?.length && enterOpenTabs()));
browser.contextMenus.onClicked.addListener(onMenuClick);
browser.commands.onCommand.addListener(onCommand);
// Firefox can wake the worker as a page starts to load. Chrome tells of that no sooner than the page itself does.
if ('getBrowserInfo' in browser.runtime)
  browser.tabs.onUpdated.addListener(() => {}, { properties: ['status'] });
