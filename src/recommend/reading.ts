import { Context } from '../model/context.ts';
import { readPassage, spanAt, type Span } from '../model/passage.ts';
import { interestScore } from '../reader/interest.ts';
import { daysAt } from '../reader/trace.ts';
import { findAcronyms } from '../text/acronyms.ts';
import type { Section } from '../text/section.ts';
import { zoneOf } from './candidate.ts';
import type { Carry } from './carry.ts';
import { expansionsOf, type Expansions } from './expansions.ts';
import { rememberedSpans } from './remembered-terms.ts';
import type { Scorer } from './score.ts';

/** A section, read once for all the steps that follow. */
export interface Reading {
  context: Context;
  expansions: Expansions;
  /** Where this section spells acronyms out. */
  longForms: Span[];
  /** Where it holds terms beyond the glossary that the reader has looked up. */
  remembered: Span[];
  /** What earlier sections said of their terms, by term id. */
  earlierDefinitions: Map<string, string>;
  zoneOf: (span: Span) => number;
  interestIn: (sense: number) => number;
}

export function readSection({ model, reader, time }: Scorer, section: Section, carry: Carry): Reading {
  const passage = readPassage(model, section);
  const acronyms = findAcronyms(section.text);
  return {
    context: new Context(model, passage, carry.topic),
    expansions: expansionsOf(acronyms, carry.expansions),
    longForms: acronyms.map(({ long, longStart }) => spanAt(passage, longStart, longStart + long.length)),
    remembered: rememberedSpans(reader, passage),
    earlierDefinitions: new Map(carry.definitions),
    zoneOf: (span) => zoneOf(passage, section.muted, section.code, span),
    interestIn: (sense) =>
      interestScore(model, reader, sense, model.glossary.domains(sense)[0], daysAt(time)),
  };
}
