import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createBuilder } from 'vite';
import manifest from '../manifest.json' with { type: 'json' };
import project from '../package.json' with { type: 'json' };
import { buildModel } from './build-model.ts';

const { version } = project;

const MAX_CONTENT_SCRIPT_BYTES = 15_000;

// Each browser warns of the keys that are meant for the other.
const { browser_specific_settings, minimum_chrome_version, background, ...shared } = manifest;
const manifests = {
  chrome: {
    ...shared,
    version,
    minimum_chrome_version,
    background: { service_worker: background.service_worker },
  },
  firefox: { ...shared, version, browser_specific_settings, background: { scripts: background.scripts } },
};

try {
  const model = await buildModel();
  rmSync('dist', { recursive: true, force: true });
  await (await createBuilder()).buildApp();
  chmodSync('dist/cli/termlight.js', 0o755);
  cpSync(model, 'dist/chrome/model.bin');
  cpSync('dist/chrome', 'dist/firefox', { recursive: true });
  for (const [browser, contents] of Object.entries(manifests)) {
    writeFileSync(`dist/${browser}/manifest.json`, `${JSON.stringify(contents, null, 2)}\n`);
  }
  const size = gzipSync(readFileSync('dist/chrome/content.js')).length;
  if (size > MAX_CONTENT_SCRIPT_BYTES) {
    throw new Error(
      `The content script is ${size} bytes gzipped, and its budget is ${MAX_CONTENT_SCRIPT_BYTES}.`,
    );
  }
  console.log(`Built dist/chrome, dist/firefox and dist/cli. The content script is ${size} bytes gzipped.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
