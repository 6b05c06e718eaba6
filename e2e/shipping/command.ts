import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { builtPath } from '../../src/cli/built.ts';

export const COMMAND = builtPath('cli/termlight.js');

/** A folder with these files, which is removed after the tests. */
export function scratchFolder(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'termlight-'));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function termlight(args: string[], options: SpawnSyncOptions = {}, command = COMMAND) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], options);
  return { status, stdout: String(stdout), stderr: String(stderr) };
}
