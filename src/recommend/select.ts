import { logit } from '../model/logistic.ts';
import type { ScoredTerm } from './term.ts';

export interface Selection {
  /** The least probability at which a term is marked. */
  threshold: number;
  /** The most marks in 1,000 words. */
  cap: number;
}

/** The cap is about a tenth of the noun phrases in technical prose, as in the paper. */
export const DEFAULT_SELECTION: Selection = { threshold: 0.25, cap: 25 };

/** At this threshold and below, terms may be marked even where a click is unlikely to pay off. */
const EAGER_THRESHOLD = 0.1;
/** Each mark per 1,000 words raises the log odds that the next must reach, so dense texts stay readable. */
const CROWDING = 0.09;
/** A few marks crowd no text, however short. */
const UNCROWDED_THOUSANDS = 0.3;
/** A text shorter than this may have as many marks as one of this length. */
const MIN_WORDS = 120;

export const isEager = ({ threshold }: Selection): boolean => threshold <= EAGER_THRESHOLD;

interface Checks {
  /** False for a term that has a mark not far away. */
  isFree: (term: ScoredTerm) => boolean;
  paysOff: (term: ScoredTerm) => boolean;
}

/** Sets `marked` on the best of `terms`, which are in order of probability. */
export function selectMarks(
  terms: ScoredTerm[],
  words: number,
  selection: Selection,
  { isFree, paysOff }: Checks,
): void {
  const { threshold, cap } = selection;
  const marks: ScoredTerm[] = [];
  const thousands = Math.max(words, MIN_WORDS) / 1000;
  for (const term of terms) {
    if (marks.length >= Math.max(1, Math.floor(cap * thousands))) break;
    if (
      term.p === 0 ||
      logit(term.p) < logit(threshold) + (CROWDING * marks.length) / Math.max(thousands, UNCROWDED_THOUSANDS)
    )
      break;
    if (!term.markable || !isFree(term) || (!isEager(selection) && !paysOff(term))) continue;
    if (marks.some(({ start, end }) => start < term.end && term.start < end)) continue;
    term.marked = true;
    marks.push(term);
  }
}
