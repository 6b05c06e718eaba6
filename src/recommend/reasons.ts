import type { Factor } from '../reader/factors.ts';
import type { Scorer } from './score.ts';
import type { Term } from './term.ts';

/** The factors behind each thing that "Why this word?" can say, when they are above 0. */
const REASONS = {
  specialist: ['difficulty', 'difficultyInContext'],
  rare: ['rarity', 'unlistedRarity'],
  jargon: ['inGlossary'],
  inTheNews: ['trend'],
  repeated: ['repeats'],
  interest: ['interest'],
  wantedBefore: ['wanted'],
} satisfies Record<string, Factor[]>;

const MIN_EFFECT = 0.15;
const MAX_REASONS = 4;

/** What counted for marking `term`, most weighty first. */
export function reasonsFor(scorer: Scorer, term: Term): (keyof typeof REASONS)[] {
  const contributions = scorer.contributions(term).filter(({ value }) => value > 0);
  const effectOf = (factors: Factor[]): number =>
    contributions.reduce((sum, { factor, effect }) => sum + (factors.includes(factor) ? effect : 0), 0);
  return (Object.keys(REASONS) as (keyof typeof REASONS)[])
    .map((reason) => ({ reason, effect: effectOf(REASONS[reason]) }))
    .filter(({ effect }) => effect >= MIN_EFFECT)
    .sort((a, b) => b.effect - a.effect)
    .slice(0, MAX_REASONS)
    .map(({ reason }) => reason);
}
