import type { Context, Surroundings } from './context.ts';
import { domainFit } from './topic.ts';
import { FormTrait } from './traits.ts';

/** What speaks for one sense of a match. */
export interface Support {
  form: number;
  sense: number;
  /** Lesk's overlap with the sense's cues and definition. */
  nearOverlap: number;
  farOverlap: number;
  /** How well the sense's domains suit the words nearby, and the whole section: 0 at best. */
  nearFit: number;
  farFit: number;
  score: number;
}

const GLOSS_WEIGHT = 0.45;

export function supportFor(context: Context, { own, near, whole }: Surroundings, form: number): Support {
  const { tables, glossary } = context.model;
  const sense = tables.formSense[form];
  const cues = context.overlap(tables.cueEnds, tables.cueWords, sense);
  const gloss = context.overlap(tables.glossEnds, tables.glossWords, sense);
  const domains = glossary.domains(sense);
  const nearOverlap = cues.near + GLOSS_WEIGHT * gloss.near;
  const farOverlap = cues.far + GLOSS_WEIGHT * gloss.far;
  const nearFit = domainFit(near, domains);
  const farFit = domainFit(whole, domains);
  // Other things being equal, a word means what it is the usual name of, the better known thing, and
  // the one in whose domain the glossary uses it most.
  const prior =
    (tables.formTraits[form] & FormTrait.Headword ? 0.7 : 0) -
    0.2 * glossary.difficulty(sense) +
    0.5 * domainFit(own, domains);
  const score = prior + nearOverlap + 0.3 * farOverlap + 1.5 * nearFit + 3 * farFit;
  return { form, sense, nearOverlap, farOverlap, nearFit, farFit, score };
}
