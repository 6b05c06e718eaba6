import { termId } from '../reader/events.ts';
import type { Section } from '../text/section.ts';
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
  const terms = candidates.map((candidate) => describer.describe(candidate));
  terms.sort((a, b) => b.p - a.p || a.start - b.start);

  const markedBefore = markedNear(carry, index);
  selectMarks(
    terms.filter((term) => !markedBefore.has(termId(term))),
    section.starts.length,
    selection,
    (term) => paysOff(scorer, reading, term),
  );
  return { terms, carry: nextCarry(carry, index, terms, reading.expansions, reading.context.topic) };
}

export function candidatesOf(reading: Reading): Candidate[] {
  const { terms: listed, claims } = glossaryTerms(reading);
  return [...listed, ...unlistedTerms(reading, claims, listed)];
}
