import { electedDomain, voteByContext, voteByHost, type DomainVotes } from '../model/classify.ts';
import { Context } from '../model/context.ts';
import { findMatches } from '../model/match.ts';
import type { Model } from '../model/model.ts';
import { readPassage, spanKey, type Passage, type Span } from '../model/passage.ts';
import { chooseSense } from '../model/sense.ts';
import { WordClass } from '../model/traits.ts';
import { tokenize } from '../text/tokenize.ts';

/** What a search, or the title of a clicked result, is about. */
export interface Subject {
  senses: number[];
  /** Every sense of a term that stands alone, as in "what is a transformer", where nothing tells them apart. */
  possibleSenses: number[];
  /** The keys of what it names beyond the glossary. */
  keys: string[];
  /** By the mined tables, or -1. */
  domain: number;
}

/** A search has few words to judge by, and comes from someone who reads about technology. */
const MIN_CONFIDENCE = 0.3;
const MIN_VOTE = 0.3;
const MAX_KEY_WORDS = 3;

export function subjectOf(model: Model, text: string, host = ''): Subject {
  const passage = readPassage(model, tokenize(text));
  const context = new Context(model, passage);
  const matches = findMatches(model, passage, 'typed');
  const senses = matches
    .map((match) => chooseSense(context, match, () => 0))
    .filter(({ confidence }) => confidence >= MIN_CONFIDENCE)
    .map(({ sense }) => sense);
  const isAlone = ({ first, last }: Span): boolean =>
    passage.words.every((_, at) => (at >= first && at <= last) || isBoundary(passage, at));
  const possibleSenses = matches
    .filter(isAlone)
    .flatMap(({ forms }) => forms.map((form) => model.tables.formSense[form]));
  const votes: DomainVotes = new Map();
  voteByHost(model, votes, host);
  const keys: string[] = [];
  for (const span of wordRuns(passage)) {
    const key = spanKey(passage, span);
    const entry = model.lexicon.find(key);
    const domain = entry < 0 ? -1 : model.tables.minedDomain[entry] - 1;
    if (domain >= 0) votes.set(domain, (votes.get(domain) ?? 0) + 1);
    const isUnknownName =
      span.first === span.last && !(model.lexicon.classesOf(entry) & WordClass.Dictionary);
    if (isUnknownName) voteByContext(model, votes, passage, span);
    const isWholeRun = isBoundary(passage, span.first - 1) && isBoundary(passage, span.last + 1);
    if (domain >= 0 || isUnknownName || isWholeRun) keys.push(key);
  }
  return { senses: [...new Set(senses)], possibleSenses, keys, domain: electedDomain(votes, MIN_VOTE) };
}

const isBoundary = ({ words }: Passage, at: number): boolean =>
  !words[at] || (words[at].classes & WordClass.Stop) !== 0;

/** Every run of up to three words that holds no stop word. */
function* wordRuns(passage: Passage): Generator<Span> {
  for (let first = 0; first < passage.words.length; first++) {
    for (let last = first; last < first + MAX_KEY_WORDS && !isBoundary(passage, last); last++)
      yield { first, last };
  }
}
