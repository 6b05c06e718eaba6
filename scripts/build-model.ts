import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const CACHE = '.cache/model';
const HARD_WORDS = `${CACHE}/hard-words.tsv`;
const INPUT_FOLDERS = ['data', 'src/mine/compile', 'src/model', 'src/text'];

/** Compiles `data/`, unless nothing that goes into the model has changed. Returns the model file's path. */
export async function buildModel(): Promise<string> {
  const path = `${CACHE}/${inputsHash()}.bin`;
  if (existsSync(path)) return path;
  const { readSources } = await import('../src/mine/compile/sources.ts');
  const { compileModel } = await import('../src/mine/compile/compile.ts');
  const { hardWords } = await import('../src/mine/compile/checks.ts');
  const sources = readSources('data');
  const model = compileModel(sources);
  const hard = [...hardWords(sources.entries, sources.english)].map(
    ([word, places]) => `${word}\t${places.join(' ')}\n`,
  );
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(HARD_WORDS, hard.sort().join(''));
  writeFileSync(`${path}.part`, new Uint8Array(model));
  renameSync(`${path}.part`, path);
  console.error(
    `Compiled ${sources.entries.length} senses into a model of ${(model.byteLength / 1e6).toFixed(1)} MB.`,
  );
  console.error(`${hard.length} words in definitions are neither common nor entries: see ${HARD_WORDS}.`);
  return path;
}

function inputsHash(): string {
  const files = INPUT_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...files.sort()]) hash.update(file).update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}
