import { Context } from '../model/context.ts';
import { readPassage, spanAt, type Span } from '../model/passage.ts';
import { findAcronyms } from '../text/acronyms.ts';
import type { Section } from '../text/section.ts';
import type { Carry } from './carry.ts';
import { expansionsOf, type Expansions } from './expansions.ts';
import { Placement, placementOf } from './placement.ts';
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
  placementOf: (span: Span) => Placement;
  interestIn: (sense: number) => number;
}

export function readSection({ model, reader, interests }: Scorer, section: Section, carry: Carry): Reading {
  const passage = readPassage(model, section);
  const acronyms = findAcronyms(section.text);
  const hasRanges = section.muted.length + section.code.length > 0;
  return {
    context: new Context(model, passage, carry.topic),
    expansions: expansionsOf(acronyms, carry.expansions),
    longForms: acronyms.map(({ long, longStart }) => spanAt(passage, longStart, longStart + long.length)),
    remembered: rememberedSpans(reader, passage),
    earlierDefinitions: new Map(carry.definitions),
    placementOf: (span) =>
      hasRanges ? placementOf(passage, section.muted, section.code, span) : Placement.Prose,
    interestIn: (sense) => interests.score(sense, model.glossary.mainDomain(sense)),
  };
}
