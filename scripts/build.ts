import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createBuilder, type Rolldown } from 'vite';
import { enforceBudget } from './budgets.ts';
import { buildModel } from './build-model.ts';
import { MANIFESTS } from './manifests.ts';
import { notices } from './notices.ts';

/** Bundles each of Vite's environments, and returns the paths of the modules that went in. */
async function bundle(): Promise<Record<'extension' | 'cli', string[]>> {
  const builder = await createBuilder();
  const modulesOf = async (name: string): Promise<string[]> => {
    const { output } = (await builder.build(builder.environments[name])) as Rolldown.RolldownOutput;
    return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  };
  const extension: string[] = [];
  for (const name of Object.keys(builder.environments)) {
    if (name !== 'cli') extension.push(...(await modulesOf(name)));
  }
  return { extension, cli: await modulesOf('cli') };
}

try {
  const model = await buildModel();
  // The file's name is a hash of its inputs, and the worker names its copy after it.
  process.env.VITE_MODEL_FILE = basename(model);
  rmSync('dist', { recursive: true, force: true });
  const modules = await bundle();

  chmodSync('dist/cli/termlight.js', 0o755);
  writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/cli/NOTICES.md', notices(modules.cli));

  cpSync(model, 'dist/chrome/model.bin');
  cpSync('LICENSE', 'dist/chrome/LICENSE');
  writeFileSync('dist/chrome/NOTICES.md', notices(modules.extension));
  cpSync('dist/chrome', 'dist/firefox', { recursive: true });
  for (const [browser, manifest] of Object.entries(MANIFESTS)) {
    writeFileSync(`dist/${browser}/manifest.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  }

  const size = gzipSync(readFileSync('dist/chrome/content.js')).length;
  enforceBudget('gzipped content script', size);
  // Not to standard output, where `npm pack` prints its file's name.
  console.error(`Built dist/chrome, dist/firefox and dist/cli. The content script is ${size} bytes gzipped.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
