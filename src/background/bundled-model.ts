import { deleteDB, openDB, type IDBPDatabase } from 'idb';
import { openModel, type Model } from '../model/model.ts';
import { browser } from '../platform/browser.ts';

// Chrome reads a blob from IndexedDB several times as fast as one of the extension's own files, and Firefox a little
// faster. So a copy is kept, in a database of its own and under this build's name for the model.
const COPIES = 'model-copy';
const NAME = import.meta.env.VITE_MODEL_FILE as string;

export const loadingModel = load();

async function load(): Promise<Model> {
  try {
    const copy = await withCopies((database) => database.get(COPIES, NAME) as Promise<Blob | undefined>);
    if (copy) return openModel(await bytesOf(copy));
  } catch {
    // Where storage is off, or the copy is damaged, the original serves.
  }
  const bytes = await (await fetch(browser.runtime.getURL('model.bin'))).arrayBuffer();
  withCopies((database) =>
    Promise.all([database.clear(COPIES), database.put(COPIES, new Blob([bytes]), NAME)]),
  ).catch(ignore);
  return openModel(bytes);
}

/** In a worker that has just woken, Firefox is a few milliseconds slower with `blob.arrayBuffer()`. */
function bytesOf(blob: Blob): Promise<ArrayBuffer> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onloadend = () => (reader.error ? reject(reader.error) : resolve(reader.result as ArrayBuffer));
    reader.readAsArrayBuffer(blob);
  });
}

async function withCopies<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(COPIES, 1, { upgrade: (empty) => void empty.createObjectStore(COPIES) });
  return use(database).finally(() => database.close());
}

export const dropModelCopy = (): Promise<void> => deleteDB(COPIES).catch(ignore);

/** Without a copy the worker only wakes more slowly. */
function ignore(): void {}
