import type { Corpus } from '../corpus/corpus.ts';
import type { Database } from '../database.ts';
import { excerpt } from '../input/columns.ts';
import type { Seed } from '../input/seeds.ts';
import type { Options } from '../options.ts';
import type { Tables } from '../tables.ts';
import { bootstrap } from './bootstrap.ts';
import { clueTables } from './clue-tables.ts';
import type { DomainTable } from './domain-table.ts';
import { domainsOf, seedTable } from './seeding.ts';

interface Entities extends Pick<Tables, 'contexts' | 'hosts'> {
  /** Best first within a domain. */
  entities: { domain: string; words: number[]; score: number; round: number }[];
}

/** All of EI's section 3. */
export async function findEntities(
  db: Database,
  corpus: Corpus,
  seeds: Seed[],
  options: Options,
): Promise<Entities> {
  if (seeds.length === 0) return { entities: [], contexts: [], hosts: [] };
  options.report('Building the domain table');
  const table = await seedTable(db, corpus, seeds);
  checkSeeds(table, seeds, options);
  const { candidates, contexts, roundOf } = await bootstrap(table, options);
  const domains = domainsOf(seeds);
  const entities = domains.flatMap((domain, index) =>
    candidates[index].slice(0, options.top).map(({ entity, score }) => ({
      domain,
      words: table.genre.entities.words(entity),
      score,
      round: roundOf(entity),
    })),
  );
  return { entities, ...(await clueTables(table, contexts, domains, options.minUsers)) };
}

function checkSeeds({ corpus, genre, found }: DomainTable, seeds: Seed[], options: Options): void {
  const absent = seeds.filter(
    ({ entity }) => !found.has(genre.entities.add(corpus.vocabulary.words(entity))),
  );
  if (absent.length === 0) return;
  const [{ entity, line }] = absent;
  const place = typeof options.seeds === 'string' ? `${options.seeds}: line ${line}: ` : '';
  const cause = `${place}the log does not hold the seed ${excerpt(entity)}`;
  if (absent.length === seeds.length) throw new Error(`${cause}, nor any other`);
  options.report(
    absent.length > 1 ? `${cause}, nor ${absent.length - 1} more of the ${seeds.length}` : cause,
  );
}
