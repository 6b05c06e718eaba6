import { Kind } from './clues.ts';
import type { DomainTable } from './domain-table.ts';
import type { Ranking } from './method.ts';

/** A context is kept when its seeds have it this many times as often as their rivals do. */
const MIN_DIFFERENTIATION = 1.5;

/** What each clue says for each domain, indexed `clue * domains + domain`, and the kept contexts. */
export interface Weights {
  weights: Float32Array;
  contexts: Ranking['contexts'];
}

/**
 * DD, by degrees: how many times as often a domain's seeds have a clue as the whole log has it, or as
 * the seeds of every other domain do. A context that only one of several seeds has is chance, and counts as no more than usual.
 */
function differentiation(table: DomainTable, clue: number, domain: number): number {
  const { domains, amounts, totals, genre } = table;
  const kind = genre.clues.kind(clue);
  let rate = table.background[clue] / table.backgroundTotals[kind];
  if (kind === Kind.Context) {
    let least = Infinity;
    for (let other = 0; other < domains; other++) {
      const total = totals[kind * domains + other];
      if (other !== domain && total > 0) least = Math.min(least, amounts[clue * domains + other] / total);
    }
    if (least < Infinity) rate = Math.max(rate, least);
  }
  const expected = rate * totals[kind * domains + domain];
  const support = kind === Kind.Context && table.seeds[domain].size >= 4 ? 2 : 1;
  const amount = amounts[clue * domains + domain];
  const seen = table.covers[clue * domains + domain] >= support ? amount : Math.min(amount, expected);
  return (seen + genre.smoothing) / (expected + genre.smoothing);
}

export function weighClues(table: DomainTable): Weights {
  const { domains, genre } = table;
  const weights = new Float32Array(genre.clues.size * domains);
  const contexts: Ranking['contexts'] = table.seeds.map(() => []);
  for (let clue = 0; clue < genre.clues.size; clue++) {
    const kind = genre.clues.kind(clue);
    const isContext = kind === Kind.Context;
    if (isContext && genre.isIdle(clue)) continue;
    for (let domain = 0; domain < domains; domain++) {
      // Sessions are many, and so short that one without a seed says nothing.
      if (kind === Kind.Session && table.covers[clue * domains + domain] === 0) continue;
      const dd = differentiation(table, clue, domain);
      const ef = table.entityFrequency(clue, domain);
      const logDd = Math.log(dd);
      weights[clue * domains + domain] = isContext
        ? contextWeight(ef, logDd, table.seeds[domain].size)
        : logDd;
      if (isContext && dd >= MIN_DIFFERENTIATION) contexts[domain].push({ context: clue, di: ef * logDd });
    }
  }
  return { weights, contexts };
}

/**
 * A few telling contexts say more of what an entity is than many vague ones do, hence the cube. A context
 * that the seeds avoid counts against, on the scale of one that covers a few of them.
 */
function contextWeight(ef: number, logDd: number, seeds: number): number {
  return logDd > 0 ? Math.sqrt(ef) * logDd ** 3 : Math.sqrt(Math.min(1, 20 / seeds)) * logDd;
}
