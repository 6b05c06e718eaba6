import { NONE } from '../corpus/sessions.ts';
import { Kind, UNKNOWN } from './clues.ts';
import type { DomainTable } from './domain-table.ts';
import type { Candidate, Ranking } from './method.ts';

/** The paper gives neither its α nor the p(d|e) from which a candidate may join the seeds. */
const ALPHA = 0.01;
const SURE = 0.5;

/** EI 3.2 and 3.3, exactly as printed. */
export async function rankAsPrinted(table: DomainTable): Promise<Ranking> {
  const contexts = importantContexts(table);
  const kept = contexts.map((list) => new Set(list.map(({ context }) => context)));
  const keptByAny = new Set(kept.flatMap((own) => [...own]));
  const { genre, domains } = table;
  await genre.extract((context) => keptByAny.has(context), true);

  const sums = new Float64Array(genre.entities.size * domains);
  const records = new Float64Array(genre.entities.size);
  const isCovered = new Uint8Array(sums.length);
  const joint = new Float64Array(domains);
  const likelihood = (clue: number, domain: number): number =>
    ((clue === UNKNOWN ? 0 : table.covers[clue * domains + domain]) + 1) / (table.seeds[domain].size + 2);

  await table.corpus.scan((block, query) => {
    const { clickStarts, hosts, sessions, counts } = block;
    const addRecords = (entity: number, context: number): void => {
      for (let click = clickStarts[query]; click < clickStarts[query + 1]; click++) {
        let total = 0;
        for (let domain = 0; domain < domains; domain++) {
          joint[domain] = likelihood(context, domain);
          if (hosts[click] !== NONE) joint[domain] *= likelihood(hosts[click], domain);
          if (sessions[click] !== NONE)
            joint[domain] *= likelihood(genre.clues.firstSession + sessions[click], domain);
          total += joint[domain];
        }
        for (let domain = 0; domain < domains; domain++)
          sums[entity * domains + domain] += (counts[click] * joint[domain]) / total;
        records[entity] += counts[click];
      }
    };
    genre.mentions(
      block,
      query,
      () => true,
      (entity, { size, ids, kinds }) => {
        for (let at = 0; at < size; at++) {
          if (kinds[at] !== Kind.Context) continue;
          addRecords(entity, ids[at]);
          if (keptByAny.has(ids[at]))
            kept.forEach((own, domain) => (isCovered[entity * domains + domain] |= Number(own.has(ids[at]))));
        }
      },
    );
  });

  const candidates: Candidate[][] = kept.map(() => []);
  isCovered.forEach((covered, at) => {
    const entity = Math.floor(at / domains);
    const score = sums[at] / records[entity];
    if (covered) candidates[at % domains].push({ entity, score, isSure: score > SURE });
  });
  return { contexts, candidates };
}

/** Equations 1 to 3: DI = EF · log DD, from α up. */
function importantContexts(table: DomainTable): Ranking['contexts'] {
  const { domains, covers, genre } = table;
  const contexts: Ranking['contexts'] = table.seeds.map(() => []);
  for (let context = 0; context < genre.clues.size; context++) {
    if (genre.clues.kind(context) !== Kind.Context) continue;
    const exist = covers
      .subarray(context * domains, (context + 1) * domains)
      .filter((count) => count > 0).length;
    contexts.forEach((kept, domain) => {
      const di = table.entityFrequency(context, domain) * Math.log(domains / exist);
      if (di >= ALPHA) kept.push({ context, di });
    });
  }
  return contexts;
}
