import { chanceUnknown } from '../reader/expertise.ts';
import { At } from '../reader/factors.ts';
import { DOUBT_SCALE } from './page-factors.ts';
import type { Reading } from './reading.ts';
import type { Scorer } from './score.ts';
import type { Term } from './term.ts';

/** The chance of not knowing a term, below which the reader's level all but vouches for it. */
const LIKELY_KNOWN = 1 / 3;
/** The most that a name, an acronym or a phrase may be doubted, as a chance of an everyday sense. */
const MAX_DOUBT = 0.25;
/** The words of everyday English that are more common than this rarity are never sure enough. */
const COMMON = 0.2;
const DOUBT_PER_RARITY = 0.15;

/** Whether a click on the term would tell this reader something new and right. */
export function paysOff(scorer: Scorer, { earlierDefinitions }: Reading, term: Term): boolean {
  const x = scorer.factors(term);
  if (term.sense === null) {
    // The article's own words explain a term too, but quoting them back at its only use would tell nothing new.
    return term.explanation !== null && (x[At.repeats] > 0 || earlierDefinitions.has(term.term));
  }
  return chanceUnknown(x[At.familiar]) >= LIKELY_KNOWN && (x[At.wanted] > 0 || isSureEnough(x));
}

/** A technical page lends every word a technical look, so the commoner the word, the surer its sense must be. */
function isSureEnough(x: number[]): boolean {
  const doubt = x[At.senseDoubt] / DOUBT_SCALE;
  const isPlainWord = !x[At.properName] && !x[At.acronym] && !x[At.phrase];
  return doubt === 0 || doubt < (isPlainWord ? DOUBT_PER_RARITY * (x[At.rarity] - COMMON) : MAX_DOUBT);
}
