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
import { isEager, selectMarks, type Selection } from './select.ts';
import type { ScoredTerm } from './term.ts';
import { unlistedTerms } from './unlisted-terms.ts';

export interface LabelledSection {
  /** Best first. */
  terms: ScoredTerm[];
  carry: Carry;
}

/** Which candidates to score. Half of them have no meaning to show, and so can get no mark. */
export type Scope = 'all' | 'marks';

/** The engine's one way from tokens to marks. `index` is the section's place in its document. */
export function labelSection(
  scorer: Scorer,
  selection: Selection,
  section: Section,
  index: number,
  carry: Carry,
  scope: Scope = 'all',
): LabelledSection {
  const reading = readSection(scorer, section, carry);
  const candidates = candidatesOf(reading);
  const describer = new Describer(reading, candidates, scorer);
  const scoresAll = scope === 'all' || isEager(selection);
  const scored = candidates.filter((each) => scoresAll || describer.hasMeaning(each));
  const terms = bestFirst(scored.map((each) => describer.describe(each)));

  const markedBefore = markedNear(carry, index);
  selectMarks(terms, section.starts.length, selection, {
    isFree: (term) => !markedBefore.has(termId(term)),
    paysOff: (term) => paysOff(scorer, reading, term),
  });
  return {
    terms,
    carry: nextCarry(carry, index, terms, reading.expansions, reading.context.topic),
  };
}

export function candidatesOf(reading: Reading): Candidate[] {
  const { terms: listed, claims } = glossaryTerms(reading);
  return [...listed, ...unlistedTerms(reading, claims, listed)];
}
