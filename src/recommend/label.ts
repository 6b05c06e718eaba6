import { termId } from '../reader/events.ts';
import type { Section } from '../text/section.ts';
import { bestFirst } from './best-first.ts';
import type { Candidate } from './candidate.ts';
import { markedNear, nextCarry, type Carry } from './carry.ts';
import { Describer } from './describe.ts';
import { glossaryTerms } from './glossary-terms.ts';
import { paysOff } from './pays-off.ts';
import { readSection, type Reading } from './reading.ts';
import type { Scorer } from './score.ts';
import { selectMarks, type Selection } from './select.ts';
import type { ScoredTerm } from './term.ts';
import { unlistedTerms } from './unlisted-terms.ts';

export interface LabelledSection {
  /** Every candidate, best first. */
  terms: ScoredTerm[];
  carry: Carry;
}

/** The engine's one way from tokens to marks. `index` is the section's place in its document. */
export function labelSection(
  scorer: Scorer,
  selection: Selection,
  section: Section,
  index: number,
  carry: Carry,
): LabelledSection {
  const reading = readSection(scorer, section, carry);
  const candidates = candidatesOf(reading);
  const describer = new Describer(reading, candidates, scorer);
  const terms = bestFirst(candidates.map((candidate) => describer.describe(candidate)));

  const markedBefore = markedNear(carry, index);
  selectMarks(terms, section.starts.length, selection, {
    isFree: (term) => !markedBefore.has(termId(term)),
    paysOff: (term) => paysOff(scorer, reading, term),
  });
  return { terms, carry: nextCarry(carry, index, terms, reading.expansions, reading.context.topic) };
}

export function candidatesOf(reading: Reading): Candidate[] {
  const { terms: listed, claims } = glossaryTerms(reading);
  return [...listed, ...unlistedTerms(reading, claims, listed)];
}
