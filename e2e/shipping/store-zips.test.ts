import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { storeZip } from '../../scripts/archives.ts';
import { markedTexts } from '../support/reader.ts';
import { startSession } from '../support/session.ts';
import { startSite } from '../support/site.ts';
import { scratchFolder } from './command.ts';

const unpacked = { chrome: scratchFolder(), firefox: scratchFolder() };

beforeAll(() => {
  for (const store of ['chrome', 'firefox'] as const) {
    for (const [name, bytes] of Object.entries(unzipSync(storeZip(store)))) {
      mkdirSync(dirname(join(unpacked[store], name)), { recursive: true });
      writeFileSync(join(unpacked[store], name), bytes);
    }
  }
});

it.each([
  ['chromium', unpacked.chrome],
  ['firefox', unpacked.firefox],
] as const)('the zip for %s, unpacked, marks a page', async (browser, folder) => {
  const [site, session] = await Promise.all([startSite(), startSession(browser, folder)]);
  onTestFinished(() => session.close().finally(() => site.close()));
  const tab = await session.open(site.serve(readFileSync('public/sample.html')));
  expect(await markedTexts(session, tab)).not.toEqual([]);
});

it("Mozilla's linter finds no error in the Firefox zip", () => {
  const lint = ['lint', '--source-dir', unpacked.firefox, '--output', 'json'];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1' };
  const { stdout } = spawnSync(process.execPath, ['node_modules/web-ext/bin/web-ext.js', ...lint], { env });
  expect(JSON.parse(String(stdout))).toMatchObject({ errors: [] });
});

it('the zips carry the notices of their data and libraries', () => {
  for (const folder of Object.values(unpacked)) {
    const notices = readFileSync(join(folder, 'NOTICES.md'), 'utf8');
    for (const notice of ['WordNet 3.1 Copyright', '### preact', '### idb', '### compromise']) {
      expect(notices).toContain(notice);
    }
  }
});
