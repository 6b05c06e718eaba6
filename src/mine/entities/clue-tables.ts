import { Audience } from '../corpus/audience.ts';
import { NONE } from '../corpus/sessions.ts';
import { byText, rounded, type Tables } from '../tables.ts';
import { Kind, UNKNOWN } from './clues.ts';
import type { DomainTable } from './domain-table.ts';
import type { Ranking } from './method.ts';

/** A host leans to a domain when it has this many of its seeds, and this share of all seeds' uses there. */
const HOST_SEEDS = 3;
const HOST_WEIGHT = 0.4;

/** The contexts and the hosts that point to each domain, without those that too few users had. */
export async function clueTables(
  table: DomainTable,
  kept: Ranking['contexts'],
  domains: string[],
  minUsers: number,
): Promise<Pick<Tables, 'contexts' | 'hosts'>> {
  const audience = await clueAudience(table, minUsers);
  const contexts = domains.flatMap((domain, index) =>
    kept[index]
      .filter(({ context }) => audience.isWide(context))
      .flatMap(({ context, di }) => {
        const text = table.genre.contextText(context);
        return text ? [{ domain, context: text, di: rounded(di) }] : [];
      })
      .sort((a, b) => b.di - a.di || byText(a.context, b.context))
      // "IT #" and "it #" are two contexts with one key.
      .filter(firstOfEach()),
  );
  const hosts = domains.flatMap((domain, index) =>
    table.corpus.hosts
      .flatMap((host, clue) => {
        const weight = audience.isWide(clue) ? hostWeight(table, clue, index) : 0;
        return weight >= HOST_WEIGHT ? [{ domain, host, weight: rounded(weight) }] : [];
      })
      .sort((a, b) => b.weight - a.weight || byText(a.host, b.host)),
  );
  return { contexts, hosts };
}

function firstOfEach(): (row: { context: string }) => boolean {
  const seen = new Set<string>();
  return ({ context }) => seen.size < seen.add(context).size;
}

/** p(domain | host), among the seeds that lead to the host, as if two more seeds of no domain did. */
function hostWeight({ domains, covers, amounts }: DomainTable, clue: number, domain: number): number {
  const seeds = covers[clue * domains + domain];
  const all = amounts.subarray(clue * domains, (clue + 1) * domains).reduce((sum, amount) => sum + amount);
  return seeds < HOST_SEEDS ? 0 : (amounts[clue * domains + domain] / all) * (seeds / (seeds + 2));
}

async function clueAudience({ corpus, genre }: DomainTable, minUsers: number): Promise<Audience> {
  const audience = new Audience(genre.clues.size, minUsers, corpus.namesUsers);
  if (!corpus.namesUsers) return audience;
  await corpus.scan((block, query) => {
    const { clickStarts, hosts, users } = block;
    for (let click = clickStarts[query]; click < clickStarts[query + 1]; click++) {
      if (hosts[click] !== NONE) audience.add(hosts[click], users[click]);
    }
    genre.background(block, query, (_, { size, ids, kinds }) => {
      for (let at = 0; at < size; at++) {
        if (ids[at] !== UNKNOWN && kinds[at] === Kind.Context) audience.addQuery(ids[at], block, query);
      }
    });
  });
  return audience;
}
