import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { openModel, type Model } from '../model/model.ts';

/** A path in `dist/`. This module lies two folders deep, both as source and once it is built. */
export const builtPath = (path: string): string =>
  fileURLToPath(new URL(`../../dist/${path}`, import.meta.url));

export function builtModel(): Model {
  // A file this large gets a buffer of its own, not a slice of Node's pool.
  return openModel(readFileSync(builtPath('chrome/model.bin')).buffer);
}
