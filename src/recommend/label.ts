import { Context } from '../model/context.ts';
import { readPassage, spanAt } from '../model/passage.ts';
import { termId } from '../reader/events.ts';
import { interestScore } from '../reader/interest.ts';
import { daysAt } from '../reader/trace.ts';
import { findAcronyms } from '../text/acronyms.ts';
import type { Section } from '../text/section.ts';
import { zoneOf } from './candidate.ts';
import { markedNear, nextCarry, type Carry } from './carry.ts';
import { Describer } from './describe.ts';
import { expansionsOf } from './expansions.ts';
import { glossaryTerms, type Reading } from './glossary-terms.ts';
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
  const { passage, topic } = reading.context;

  const { terms: bySense, claims } = glossaryTerms(reading);
  const listed = [...bySense.values()];
  const candidates = [...listed, ...unlistedTerms(reading, claims, listed).values()];

  const describer = new Describer(reading, listed, scorer.time);
  const terms = candidates.map((candidate) => {
    const term = describer.describe(candidate);
    return Object.assign(term, {
      p: scorer.probability(term),
      markable: candidate.markable !== null,
      marked: false,
    });
  });
  terms.sort((a, b) => b.p - a.p || a.start - b.start);

  const markedBefore = markedNear(carry, index);
  selectMarks(
    terms.filter((term) => !markedBefore.has(termId(term))),
    passage.words.length,
    selection,
  );
  return { terms, carry: nextCarry(carry, index, terms, reading.expansions, topic) };
}

export function readSection({ model, reader, time }: Scorer, section: Section, carry: Carry): Reading {
  const passage = readPassage(model, section);
  const acronyms = findAcronyms(section.text);
  return {
    context: new Context(model, passage, carry.topic),
    expansions: expansionsOf(acronyms, carry.expansions),
    longForms: acronyms.map(({ long, longStart }) => spanAt(passage, longStart, longStart + long.length)),
    earlierDefinitions: new Map(carry.definitions),
    zoneOf: (span) => zoneOf(passage, section.muted, section.code, span),
    interestIn: (sense) =>
      interestScore(model, reader, sense, model.glossary.domains(sense)[0], daysAt(time)),
  };
}
