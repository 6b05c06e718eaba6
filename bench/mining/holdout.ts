import { glossarySeeds } from '../../src/mine/bundled/seeds.ts';
import { readGlossary } from '../../src/mine/compile/glossary.ts';
import { mine } from '../../src/mine/mine.ts';
import { hashKey } from '../../src/model/hash.ts';
import { termKey } from '../../src/text/key.ts';
import { printTable } from './print.ts';

const MIN_MENTIONS = 10;

/** Leaves a fifth of the glossary out of the seeds, and sees which domain each of its terms is given. */
export async function classifyHeldOut(log: string): Promise<void> {
  const entries = readGlossary('data/glossary');
  const domains = new Map<string, string[]>();
  for (const entry of entries) {
    const key = termKey(entry.term);
    if (hashKey(key) % 5 === 0) domains.set(key, [...(domains.get(key) ?? []), ...entry.domains]);
  }
  const held = entries.filter(({ term }) => domains.has(termKey(term)));
  const seeds = glossarySeeds(entries.filter((entry) => !held.includes(entry))).filter(
    ({ entity }) => !domains.has(termKey(entity)),
  );
  const { phrases, entities } = await mine([log], {
    headlines: true,
    seeds,
    known: held.map(({ term }) => term),
    rounds: 1,
  });

  const best = new Map(
    entities.toSorted((a, b) => a.score - b.score).map(({ entity, domain }) => [termKey(entity), domain]),
  );
  const frequent = phrases
    .filter(({ count }) => count >= MIN_MENTIONS)
    .map(({ phrase }) => termKey(phrase))
    .filter((key) => domains.has(key));
  const everyday = new Set(held.filter((entry) => entry.everyday).map(({ term }) => termKey(term)));
  const row = (name: string, keys: string[]): (string | number)[] => {
    const listed = keys.filter((key) => best.has(key));
    const right = listed.filter((key) => domains.get(key)!.includes(best.get(key)!));
    return [
      name,
      keys.length,
      listed.length,
      right.length,
      (right.length / keys.length).toFixed(3),
      (right.length / listed.length).toFixed(3),
    ];
  };
  printTable(
    ['Held out', 'Terms', 'Listed', 'Right', 'Right of all', 'Right of listed'],
    [
      row('All', frequent),
      row(
        'Without everyday words',
        frequent.filter((key) => !everyday.has(key)),
      ),
    ],
  );
}
