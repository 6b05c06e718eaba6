import type { Strictness } from '../model/forms.ts';
import { Shape } from '../model/lexicon.ts';
import { findMatches, type Match } from '../model/match.ts';
import { readPassage, spanAt, type Span } from '../model/passage.ts';
import type { SenseChoice } from '../model/sense.ts';
import { plainSection, type Section } from '../text/section.ts';
import { NO_SENSE, type Candidate } from './candidate.ts';
import { NO_CARRY, type Carry } from './carry.ts';
import { Describer } from './describe.ts';
import { senseOf } from './glossary-terms.ts';
import { candidatesOf } from './label.ts';
import { readSection, type Reading } from './reading.ts';
import type { Scorer } from './score.ts';
import { unscored, type ScoredTerm, type Term } from './term.ts';

/** That the reader asks about a word is itself a sign that it is not meant in its everyday sense. */
const ASKED_CONFIDENCE = 0.15;

/**
 * The term for just the words that the range from `start` to `end` touches, or null if it touches none.
 */
export function describeRange(
  scorer: Scorer,
  section: Section,
  start: number,
  end: number,
  carry: Carry,
): ScoredTerm | null {
  const span = spanAt(section, start, end);
  if (span.last < span.first) return null;
  const reading = readSection(scorer, section, carry);
  const candidates = candidatesOf(reading);
  const found = candidates.find(({ uses }) =>
    uses.some(({ first, last }) => first === span.first && last === span.last),
  );
  const isAlone = span.last - span.first + 1 === section.starts.length;
  const candidate = found && (found.sense >= 0 || !isAlone) ? found : askedCandidate(reading, span, isAlone);
  const term = new Describer(reading, candidates, scorer).describe({ ...candidate, markable: span });
  // A refit ranks candidates only, so it must not learn from the factors of other words.
  return candidate === found ? term : { ...term, factors: [] };
}

/** The term for text that the reader selected, as a page may hold it. */
export function lookUp(
  scorer: Scorer,
  section: Section,
  start: number,
  end: number,
  carry: Carry,
): Term | null {
  const term = describeRange(scorer, section, start, end, carry);
  return term && unscored(term);
}

/** The term for words with no page around them, such as those typed into a look-up box. */
export function typedTerm(scorer: Scorer, wording: string): Term | null {
  const term = lookUp(scorer, plainSection(wording), 0, wording.length, NO_CARRY);
  return term && { ...term, factors: [] };
}

function askedCandidate(reading: Reading, span: Span, isAlone: boolean): Candidate {
  const { words } = reading.context.passage;
  const own = words.slice(span.first, span.last + 1);
  const others = words.flatMap((_, at) =>
    at !== span.first && own.every(({ key }, offset) => words[at + offset]?.key === key)
      ? { first: at, last: at + own.length - 1 }
      : [],
  );
  return {
    ...askedSense(reading, span, isAlone),
    uses: [span, ...others],
    key: null,
    markable: span,
    nested: false,
  };
}

function askedSense(reading: Reading, span: Span, isAlone: boolean): SenseChoice {
  const match = wholeMatch(reading, span, 'prose') ?? (isAlone ? wholeMatch(reading, span, 'typed') : null);
  // With no words around it there is no everyday sense to prefer.
  return (match && senseOf(reading, match, isAlone ? 0 : ASKED_CONFIDENCE)) ?? NO_SENSE;
}

/** The match for just these words, even where they are part of a longer term. */
function wholeMatch({ context }: Reading, { first, last }: Span, strictness: Strictness): Match | null {
  const { model, passage } = context;
  const own = {
    text: passage.text,
    starts: passage.starts.slice(first, last + 1),
    ends: passage.ends.slice(first, last + 1),
  };
  const [match] = findMatches(model, readPassage(model, own), strictness);
  // The term in "100Wh" is its unit.
  const skipsOnlyANumber = match?.first === 1 && passage.words[first].shape === Shape.Number;
  return (match?.first === 0 || skipsOnlyANumber) && match.last === last - first
    ? { ...match, first: first + match.first, last }
    : null;
}
