import type { DomainTable } from './domain-table.ts';
import type { Candidate, Method, Ranking } from './method.ts';

/** Against drift: a new seed needs this share of the best candidate's score, and of the weakest that joined. */
const NEAR_THE_BEST = 0.4;

export interface Bootstrapping {
  method: Method;
  rounds: number;
  /** How many entities of each domain may join the seeds after a round. */
  grow: number;
  report: (message: string) => void;
}

export interface Found extends Ranking {
  /** The round after which an entity joined the seeds; for the others, the last round. */
  roundOf: (entity: number) => number;
}

/** EI 3.4: rank, let the surest candidates join the seeds, and rank again, until a round adds nothing. */
export async function bootstrap(
  table: DomainTable,
  { method, rounds, grow, report }: Bootstrapping,
): Promise<Found> {
  const given = new Set(table.seeds.flatMap((own) => [...own]));
  const joined = new Map<number, number>();
  for (let round = 1; ; round++) {
    report(`Ranking entities, round ${round} of at most ${rounds}`);
    const ranking = await method(table);
    const candidates = ranking.candidates.map((list) =>
      list
        .filter(({ entity }) => !given.has(entity))
        .sort((a, b) => b.score - a.score || a.entity - b.entity),
    );
    const newSeeds = new Map<number, number[]>();
    candidates.forEach((list, domain) => {
      for (const { entity } of surest(list, joined, grow)) newSeeds.set(entity, [domain]);
    });
    if (round === rounds || newSeeds.size === 0) {
      return { ...ranking, candidates, roundOf: (entity) => joined.get(entity) ?? round };
    }
    for (const entity of newSeeds.keys()) joined.set(entity, round);
    await table.add(newSeeds);
  }
}

function surest(ranked: Candidate[], joined: Map<number, number>, most: number): Candidate[] {
  const fresh = ranked.filter(({ entity }) => !joined.has(entity));
  const weakestJoined = ranked.findLast(({ entity }) => joined.has(entity));
  const bar = NEAR_THE_BEST * Math.max(fresh[0]?.score ?? 0, weakestJoined?.score ?? 0);
  return fresh.filter(({ score, isSure }) => isSure && score >= bar).slice(0, most);
}
