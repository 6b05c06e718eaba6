import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { BrowserName } from '../../../src/cli/browsers.ts';
import { builtPath } from '../../../src/cli/built.ts';

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'termlight-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function copyOfExtension(name: BrowserName): string {
  const folder = scratchFolder();
  cpSync(builtPath(name === 'chromium' ? 'chrome' : name), folder, { recursive: true });
  return folder;
}

export function editFile(folder: string, file: string, edit: (text: string) => string): void {
  writeFileSync(join(folder, file), edit(readFileSync(join(folder, file), 'utf8')));
}

export function editManifest(folder: string, changes: object): void {
  editFile(folder, 'manifest.json', (text) => JSON.stringify({ ...JSON.parse(text), ...changes }));
}
