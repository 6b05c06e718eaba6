import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import compromise from 'compromise';
import { build } from 'vite';
import english from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { builtPath } from '../../../src/cli/built.ts';
import type * as Engine from '../engine-entry.ts';
import { scratchFolder } from '../extensions.ts';
import { interleave, timed, type Bench } from '../measure.ts';
import type { Result } from '../result.ts';
import { wordsLabel } from '../texts.ts';

const WARM_UP_WORDS = 200_000;
/** Short texts get more rounds, up to about this many words in all. */
const WORDS_PER_CASE = 40_000;

export async function* engine({ texts, sizes, rounds }: Bench): AsyncGenerator<Result> {
  const label = (await bundledEngine()).labeller(readFileSync(builtPath('chrome/model.bin')).buffer);
  const wink = winkNLP(english, ['sbd', 'pos']);
  // eslint-disable-next-line @typescript-eslint/unbound-method -- wink-nlp knows its helpers by identity
  const tag = (text: string): unknown => wink.readDoc(text).tokens().out(wink.its.pos);
  // Given a whole book at once, compromise slows down and takes gigabytes.
  const nouns = (text: string): unknown =>
    text.match(/[^]{1,12000}\S*/g)!.map((part): unknown => compromise(part).nouns().out('array'));
  for (const warmUp of [label, tag]) warmUp(texts.words(WARM_UP_WORDS));
  nouns(texts.words(10_000));

  // Each round has the next stretch of the source: on one text, every cache would be warmer than in use.
  let used = WARM_UP_WORDS;
  const stretches = (size: number): string[][] =>
    Array.from({ length: Math.max(rounds, Math.round(WORDS_PER_CASE / size)) }, () => [
      texts.words(size, (used += size)),
    ]);
  const pages = Array<string[]>(rounds).fill(texts.pages.map(({ text }) => text));
  const peers = [
    { against: "wink-nlp's tagging", run: tag, faster: 2 },
    { against: "compromise's nouns", run: nouns, faster: 40 },
  ];
  for (const { against, run, faster } of peers) {
    const cases = sizes.map((size) => ({ name: wordsLabel(size), turns: stretches(size) }));
    for (const { name, turns } of [
      ...cases,
      { name: `${texts.pages.length} ${texts.pagesName}`, turns: pages },
    ]) {
      const runs = [label, run].map((work) => {
        const left = turns.values();
        return timed(() => left.next().value!.forEach((text) => work(text)));
      });
      const [ours, yardstick] = await interleave(turns.length, runs);
      yield { what: `Engine, ${name}`, unit: 'ms', ours, yardstick, against, target: { faster } };
    }
  }
}

/** As it ships. Run from source, it would pay for the name that tsx gives to every closure. */
async function bundledEngine(): Promise<typeof Engine> {
  const outDir = scratchFolder();
  const entry = join(import.meta.dirname, '../engine-entry.ts');
  const lib = { entry, formats: ['es' as const], fileName: () => 'engine.mjs' };
  await build({
    configFile: false,
    oxc: false,
    logLevel: 'error',
    publicDir: false,
    build: { lib, outDir, minify: false },
  });
  return (await import(pathToFileURL(join(outDir, 'engine.mjs')).href)) as typeof Engine;
}
