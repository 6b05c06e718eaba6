import { contrastDomains } from './contrast.ts';
import type { DomainTable } from './domain-table.ts';
import { Evidence } from './evidence.ts';
import { weighClues, type Weights } from './importance.ts';
import type { Candidate, Ranking } from './method.ts';

/** An entity is also listed under a domain with this share of its best domain's evidence. */
const SECOND_DOMAIN = 0.8;
/** Below this, its domain is "none of these". */
const MIN_AFFINITY = 0.01;
/** To join the seeds, it needs no rival domain above this share. */
const SURE_RIVAL = 0.7;

/** Termlight's own reading of EI 3.2 and 3.3. docs/mining-results.md gives each departure and its reason. */
export async function rank(table: DomainTable): Promise<Ranking> {
  await table.measureBackground();
  return rankWith(table, weighClues(table));
}

export async function rankWith(table: DomainTable, { weights, contexts }: Weights): Promise<Ranking> {
  const { genre, seeds } = table;
  const isKept = new Uint8Array(genre.clues.size);
  for (const { context } of contexts.flat()) isKept[context] = 1;
  await genre.extract((context) => isKept[context] === 1, false);
  const evidence = await Evidence.gather(table, weights, isKept);
  const contrast = await contrastDomains(table, evidence.uses);

  const likeness = seeds.map((own) => genre.likeness(own));
  const candidates: Candidate[][] = seeds.map(() => []);
  for (let entity = 0; entity < genre.entities.size; entity++) {
    const scores = contrast(entity).map(
      (logit, domain) => logit + evidence.score(entity, domain, genre.choosing),
    );
    // A wide domain's words are hardly more usual there than anywhere, so its rivals are the yardstick.
    const baseline = Math.min(0, scores.reduce((sum, score) => sum + score) / scores.length);
    const affinities = scores.map((score) => score - baseline);
    const [best, rival = 0] = affinities.toSorted((a, b) => b - a);
    // An entity that is on a domain's topic, but unlike its seeds or in none of its contexts, comes last.
    const scoreIn = (domain: number): number =>
      Math.max(
        evidence.score(entity, domain, genre.ranking) * likeness[domain](entity, evidence.uses[entity]),
        affinities[domain] / 100,
      );
    affinities.forEach((affinity, domain) => {
      if (affinity < Math.max(MIN_AFFINITY, SECOND_DOMAIN * best)) return;
      // Its scores must not contradict the choice of its best domain.
      const score = Math.min(scoreIn(domain), (affinity / best) * scoreIn(affinities.indexOf(best)));
      candidates[domain].push({ entity, score, isSure: rival < SURE_RIVAL * affinity });
    });
  }
  return { contexts, candidates };
}
