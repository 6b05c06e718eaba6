import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import project from '../package.json' with { type: 'json' };
import { enforceBudget } from './budgets.ts';

/** All that `npm run package` reads, and the page that tells a reviewer how to run it. */
const SOURCES = [
  ...['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts', 'manifest.json'],
  ...['LICENSE', 'NOTICES.md', 'docs/shipping.md', 'data', 'public', 'scripts', 'src'],
];

/** A zip holds local time, so this gives the same bytes in every time zone. */
const FIXED_TIME = new Date(2000, 0, 1);

export const archiveName = (kind: string): string => `termlight-${project.version}-${kind}.zip`;

export function storeZip(browser: 'chrome' | 'firefox'): Uint8Array {
  const folder = join('dist', browser);
  const bytes = zip(folder, readdirSync(folder));
  enforceBudget('store zip', bytes.length);
  return bytes;
}

export const sourceZip = (): Uint8Array => zip('.', SOURCES);

/** Depends on the files' names and contents alone: not on their times, modes or order on the disk. */
function zip(root: string, entries: string[]): Uint8Array {
  const filesOf = (path: string): string[] =>
    statSync(join(root, path)).isDirectory()
      ? readdirSync(join(root, path)).flatMap((name) =>
          name.startsWith('.') ? [] : filesOf(`${path}/${name}`),
        )
      : [path];
  const files = entries.flatMap(filesOf).sort();
  const contents = Object.fromEntries(files.map((path) => [path, readFileSync(join(root, path))]));
  return zipSync(contents, { level: 9, mtime: FIXED_TIME });
}
