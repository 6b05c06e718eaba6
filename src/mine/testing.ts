import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'termlight-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function scratchFile(content: string | Uint8Array, name: string = 'log.tsv'): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** A log from its header and rows, written with "|" between cells. */
export const logFile = (...rows: string[]): string => scratchFile(rows.join('\n').replaceAll('|', '\t'));
