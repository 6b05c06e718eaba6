import { WordClass } from '../model/traits.ts';
import { MAX_TEXT_LENGTH, type ReaderEvent, type TermEvent } from '../reader/events.ts';
import { namedFactors } from '../reader/factors.ts';
import type { Scorer } from './score.ts';
import type { ScoredTerm, Term } from './term.ts';

const SAMPLE_SIZE = 12;

/** The event for what the reader did with a term, at the scorer's time. */
export function termEvent(scorer: Scorer, id: string, type: TermEvent['type'], term: Term): TermEvent {
  const event = { id, time: scorer.time, type, term: term.term.slice(0, MAX_TEXT_LENGTH), sense: term.sense };
  // A term that was typed, or found inside a definition, has no page to take factors from.
  return term.factors.length === 0 ? event : { ...event, factors: namedFactors(scorer.factors(term)) };
}

/** Events for marks that stayed in view unopened. A term that the model does not know may be a secret, and gets none. */
export function passEvents(scorer: Scorer, id: string, marks: Term[]): ReaderEvent[] {
  const { lexicon } = scorer.model;
  return marks
    .filter(({ term, sense }) => sense !== null || lexicon.classesOf(lexicon.find(term)) & WordClass.Mined)
    .map((mark, index) => termEvent(scorer, `${id}.${index}`, 'pass', mark));
}

/** An even sample of a section's unmarked terms, to become a `readEvent` once the reader has seen the section. */
export function unmarkedSample(terms: ScoredTerm[]): ScoredTerm[] {
  const unmarked = terms.filter(({ marked, p }) => !marked && p > 0);
  const size = Math.min(SAMPLE_SIZE, unmarked.length);
  return Array.from(
    { length: size },
    (_, index) => unmarked[Math.floor(((index + 0.5) * unmarked.length) / size)],
  );
}

export function readEvent(scorer: Scorer, id: string, sample: Term[]): ReaderEvent {
  return {
    id,
    time: scorer.time,
    type: 'read',
    unmarked: sample.map((term) => namedFactors(scorer.factors(term))),
  };
}
