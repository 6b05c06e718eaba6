import { openModel, type Model } from '../model/model.ts';
import { browser } from '../platform/browser.ts';
import { compilePatterns } from '../text/warm-up.ts';

// Chrome reads the model from Cache Storage three times as fast as from the extension's own files, so a copy is
// kept there. A cache takes only web addresses; this one is a name, and is never requested.
const CACHE = 'model';
const COPY = `https://termlight.invalid/${import.meta.env.VITE_MODEL_FILE as string}`;

export const loadingModel = load();

async function load(): Promise<Model> {
  try {
    const copy = await caches.match(COPY, { cacheName: CACHE });
    if (copy) {
      // By way of a blob the bytes come a third sooner than as a stream, and this thread is free in the meantime.
      const reading = (await copy.blob()).arrayBuffer();
      compilePatterns();
      return openModel(await reading);
    }
  } catch {
    // Where storage is off, or the copy is damaged, the original serves.
  }
  const bytes = await (await fetch(browser.runtime.getURL('model.bin'))).arrayBuffer();
  void dropModelCopy()
    .then(async () => (await caches.open(CACHE)).put(COPY, new Response(bytes)))
    .catch(ignore);
  return openModel(bytes);
}

/** Drops this build's copy, or an earlier one's. */
export async function dropModelCopy(): Promise<void> {
  await caches.delete(CACHE).catch(ignore);
}

/** Without a copy the worker only wakes more slowly. */
function ignore(): void {}
