import type { ScoredTerm } from './term.ts';

/** A key holds 28 bits of probability above 24 of place in the list. */
const PLACES = 2 ** 24;
const GRAINS = 2 ** 28;

/** Ties keep their order. Bare numbers sort sooner than terms that a function compares. */
export function bestFirst(terms: ScoredTerm[]): ScoredTerm[] {
  const keys = new Float64Array(terms.length);
  for (let at = 0; at < keys.length; at++) keys[at] = Math.floor((1 - terms[at].p) * GRAINS) * PLACES + at;
  keys.sort();
  return terms.map((_, rank) => terms[keys[rank] & (PLACES - 1)]);
}
