import { withDatabase } from '../../src/mine/database.ts';
import { findEntities } from '../../src/mine/entities/entities.ts';
import { PhraseIndex } from '../../src/mine/corpus/phrase-index.ts';
import { readSeeds, type Seed } from '../../src/mine/input/seeds.ts';
import { readCorpus } from '../../src/mine/mine.ts';
import { DEFAULTS } from '../../src/mine/options.ts';
import { tally } from '../../src/mine/phrases/tally.ts';
import { type Panel, writeChart } from './chart.ts';
import { METHODS } from './comparisons.ts';
import { type Judge, precisionAt } from './judges.ts';
import { printTable } from './print.ts';

interface Trial {
  name: string;
  log: string;
  headlines: boolean;
  seeds: Seed[] | string;
  judges: Record<string, Judge>;
}

const DEPTHS = Array.from({ length: 10 }, (_, step) => 25 * (step + 1));

/** EI's figures 3 and 4 and its Table 2, for one log. */
export async function comparePrecision({
  name,
  log,
  headlines,
  seeds: source,
  judges,
}: Trial): Promise<void> {
  const panels: Panel[] = Object.keys(judges).map((title) => ({ title, xs: DEPTHS, lines: {} }));
  await withDatabase(DEFAULTS.megabytes, async (db) => {
    const options = { ...DEFAULTS, headlines, top: DEPTHS.at(-1)! };
    const seeds = typeof source === 'string' ? await readSeeds(db, source, options) : source;
    const corpus = await readCorpus(db, [log], options);
    for (const [label, { method, bootstraps }] of Object.entries(METHODS)) {
      const { entities, contexts } = await findEntities(db, corpus, seeds, {
        ...options,
        method,
        rounds: bootstraps ? options.rounds : 1,
      });
      const index = new PhraseIndex(corpus.vocabulary);
      const ids = entities.map(({ words }) => index.add(words));
      const spelled = await tally(corpus, index, 0);
      for (const { title, lines } of panels) {
        const names = entities.flatMap(({ domain }, at) =>
          domain === title ? [spelled[ids[at]]?.phrase ?? ''] : [],
        );
        lines[label] = DEPTHS.map((depth) => precisionAt(depth, names, judges[title]));
      }
      console.error(label, panels.map(({ lines }) => lines[label][3]).join(' '));
      if (method !== DEFAULTS.method) continue;
      const best = (domain: string): string[] =>
        contexts
          .filter((row) => row.domain === domain)
          .slice(0, 5)
          .map((row) => `\`${row.context}\``);
      const domains = [...new Set(contexts.map(({ domain }) => domain))];
      printTable(
        ['Domain', `Contexts with the highest DI (${name})`],
        domains.map((domain) => [domain, best(domain).join(', ')]),
      );
    }
  });
  const cell = (values: number[]): string =>
    [100, 250].map((depth) => values[DEPTHS.indexOf(depth)].toFixed(2)).join(' / ');
  printTable(
    ['Precision@100 / @250', ...Object.keys(judges)],
    Object.keys(METHODS).map((label) => [label, ...panels.map(({ lines }) => cell(lines[label]))]),
  );
  writeChart(`docs/mining/precision-${name}.svg`, 'Precision at N', panels);
}
