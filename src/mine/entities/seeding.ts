import type { Corpus } from '../corpus/corpus.ts';
import { PhraseIndex } from '../corpus/phrase-index.ts';
import type { Database } from '../database.ts';
import type { Seed } from '../input/seeds.ts';
import { byText } from '../tables.ts';
import { DomainTable } from './domain-table.ts';
import { Headlines } from './headlines.ts';
import { Queries } from './queries.ts';

/** The domains' names, in the order of their numbers. */
export function domainsOf(seeds: Seed[]): string[] {
  return [...new Set(seeds.map(({ domain }) => domain))].sort(byText);
}

/** EI 3.1: the domain table of the given seeds. */
export async function seedTable(db: Database, corpus: Corpus, seeds: Seed[]): Promise<DomainTable> {
  const { vocabulary } = corpus;
  const domains = domainsOf(seeds);
  const index = new PhraseIndex(vocabulary);
  const domainsBySeed = new Map<number, number[]>();
  for (const { entity, domain } of seeds.toSorted((a, b) =>
    byText(a.entity.toLowerCase(), b.entity.toLowerCase()),
  )) {
    const seed = index.add(vocabulary.words(entity));
    if (seed < 0) continue;
    domainsBySeed.set(seed, [...new Set([...(domainsBySeed.get(seed) ?? []), domains.indexOf(domain)])]);
  }
  const genre = vocabulary.headlines ? await Headlines.read(db, corpus, index) : new Queries(corpus, index);
  const table = new DomainTable(corpus, genre, domains.length);
  await table.add(domainsBySeed);
  return table;
}
