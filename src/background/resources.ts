import { browser } from '../platform/browser.ts';
import { readSettings, type Settings } from '../platform/settings.ts';
import { loadingModel } from './bundled-model.ts';
import { Store } from './store/store.ts';
import { Upkeep } from './store/upkeep.ts';

// The worker may be stopped at any moment. All that it needs is read again, side by side, as it wakes.
let openingStore: ReturnType<typeof openStore> | null = openStore();
let readingSettings = readSettings();
browser.storage.local.onChanged.addListener(() => void (readingSettings = readSettings()));

export const currentStore = (): ReturnType<typeof openStore> => (openingStore ??= openStore());
export const currentSettings = (): Promise<Settings> => readingSettings;

/** Any call of the extension API starts the browser's 30-second idle timer anew. */
export const stayAwake = (): void => void browser.runtime.getPlatformInfo();

async function openStore(): Promise<{ store: Store; upkeep: Upkeep }> {
  const store = await Store.open(loadingModel, () => (openingStore = null));
  return { store, upkeep: new Upkeep(store, browser.runtime.getManifest().version, stayAwake) };
}
