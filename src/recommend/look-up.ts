import { findMatches, type Match } from '../model/match.ts';
import { readPassage, spanAt, type Span } from '../model/passage.ts';
import { chooseSense, type SenseChoice } from '../model/sense.ts';
import { plainSection, type Section } from '../text/section.ts';
import { NO_SENSE } from './candidate.ts';
import { NO_CARRY, type Carry } from './carry.ts';
import { Describer } from './describe.ts';
import { senseOfAcronym } from './expansions.ts';
import { glossaryTerms, senseOf, type Reading } from './glossary-terms.ts';
import { readSection } from './label.ts';
import type { Scorer } from './score.ts';
import type { Term } from './term.ts';

/**
 * The term for text that the reader asked about, marked or not: the words that the range from `start` to `end`
 * touches. Null if it touches none.
 */
export function lookUp(
  scorer: Scorer,
  section: Section,
  start: number,
  end: number,
  carry: Carry,
): Term | null {
  const span = spanAt(section, start, end);
  const { first, last } = span;
  if (last < first) return null;
  const reading = readSection(scorer, section, carry);
  const { passage } = reading.context;
  const isSameWords = (at: number): boolean =>
    passage.words
      .slice(first, last + 1)
      .every((word, offset) => passage.words[at + offset]?.key === word.key);
  const others = passage.words.flatMap((_, at) =>
    at !== first && isSameWords(at) ? { first: at, last: at + last - first } : [],
  );
  const describer = new Describer(reading, [...glossaryTerms(reading).terms.values()], scorer.time);
  return describer.describe({
    ...askedSense(reading, span),
    uses: [span, ...others],
    markable: span,
    nested: false,
  });
}

/** The term for words with no page around them, such as those typed into a look-up box. */
export function typedTerm(scorer: Scorer, wording: string): Term | null {
  const term = lookUp(scorer, plainSection(wording), 0, wording.length, NO_CARRY);
  return term && { ...term, factors: [] };
}

function askedSense(reading: Reading, span: Span): SenseChoice {
  const { context, expansions, interestIn } = reading;
  const isAlone = span.last - span.first + 1 === context.passage.words.length;
  const match = wholeMatch(reading, span, 'prose') ?? (isAlone ? wholeMatch(reading, span, 'typed') : null);
  if (!match) return NO_SENSE;
  // With no words around it there is no everyday sense to prefer.
  if (isAlone)
    return {
      ...(senseOfAcronym(context, expansions, match) ?? chooseSense(context, match, interestIn)),
      confidence: 1,
    };
  return senseOf(reading, match) ?? NO_SENSE;
}

/** The match for just these words, even where they are part of a longer term. */
function wholeMatch(
  { context }: Reading,
  { first, last }: Span,
  strictness: 'prose' | 'typed',
): Match | null {
  const { model, passage } = context;
  const covers = (match: Match, from: number): boolean =>
    match.first === first - from && match.last === last - from;
  const inPlace = findMatches(model, passage, strictness).find((match) => covers(match, 0));
  if (inPlace) return inPlace;
  const own = {
    text: passage.text,
    starts: passage.starts.slice(first, last + 1),
    ends: passage.ends.slice(first, last + 1),
  };
  const alone = findMatches(model, readPassage(model, own), strictness).find((match) => covers(match, first));
  return alone ? { ...alone, first, last } : null;
}
