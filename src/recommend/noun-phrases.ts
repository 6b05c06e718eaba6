import { Ending, Shape, type Word } from '../model/lexicon.ts';
import type { Passage, Span } from '../model/passage.ts';
import { Role, WordClass } from '../model/traits.ts';
import { isVerbUse } from '../model/verb-use.ts';
import { Gap } from '../text/gaps.ts';
import { Claim } from './candidate.ts';

enum Part {
  Outside,
  Modifier,
  Noun,
}
const MAX_WORDS = 5;
/** An adjective this common, such as "new" or "large", is no part of a term that it opens. */
const PLAIN_ADJECTIVE = 0.33;

/** The longest runs of modifiers and nouns that end in a noun. */
export function nounPhrases(passage: Passage, claims: Uint8Array): Span[] {
  const { words, gaps } = passage;
  const phrases: Span[] = [];
  let first = -1;
  let last = -1;
  for (let at = 0; at <= words.length; at++) {
    const continues = first >= 0 && gaps[at] <= Gap.Space && !endsPhrase(words[at - 1]);
    const part =
      at < words.length
        ? partOf(passage, at, continues && last === at - 1, claims[at] >= Claim.Term)
        : Part.Outside;
    if (first >= 0 && (!continues || part === Part.Outside)) {
      while (first < last && isPlainAdjective(passage, first) && claims[first] < Claim.Term) first++;
      if (last >= first && last - first < MAX_WORDS) phrases.push({ first, last });
      first = -1;
    }
    if (part !== Part.Outside && first < 0) first = at;
    if (part === Part.Noun) last = at;
  }
  return phrases;
}

/** Only a phrase's last noun is plural or possessive. */
function endsPhrase({ ending, shape, key }: Word): boolean {
  return (
    ending === Ending.Possessive ||
    (ending === Ending.Plural && shape !== Shape.Capitalised && !key.endsWith('ic'))
  );
}

function partOf(passage: Passage, at: number, followsNoun: boolean, isInTerm: boolean): Part {
  const { words, gaps } = passage;
  const { classes, shape, ending, isOneCharacter } = words[at];
  // A unit belongs to its number: "100Wh battery" holds no "Wh battery".
  if (gaps[at] === Gap.None) return Part.Outside;
  if (isInTerm || shape === Shape.Acronym || shape === Shape.Mixed) return Part.Noun;
  const isHyphenated = gaps[at] === Gap.Hyphen || gaps[at + 1] === Gap.Hyphen;
  if (shape === Shape.Number || classes & WordClass.Stop || isOneCharacter)
    return isHyphenated ? Part.Modifier : Part.Outside;
  if (isVerbUse(passage, at)) return Part.Outside;
  if (classes & WordClass.Gerund) {
    // "the parsing technique" and "language learning process" name things; "fostering transparency" does not.
    const isNoun =
      isHyphenated ||
      !nounFollows(passage, at) ||
      followsArticle(passage, at) ||
      (followsNoun && classes & WordClass.Noun);
    return isNoun ? Part.Noun : Part.Outside;
  }
  if (classes & WordClass.Participle && !(classes & WordClass.Noun)) {
    return isHyphenated || (!followsNoun && opensPhrase(passage, at)) ? Part.Modifier : Part.Outside;
  }
  if (classes & WordClass.MostlyVerb) {
    if (isHyphenated) return Part.Modifier;
    return classes & WordClass.Noun && !followsNoun && opensPhrase(passage, at) ? Part.Noun : Part.Outside;
  }
  if (classes & WordClass.Noun) {
    // "The parser returns results": a plural with a noun after it is a verb.
    const isVerb =
      followsNoun && classes & WordClass.Verb && ending === Ending.Plural && nounFollows(passage, at);
    return isVerb
      ? Part.Outside
      : classes & WordClass.Adjective && !followsNoun && nounFollows(passage, at)
        ? Part.Modifier
        : Part.Noun;
  }
  if (classes & WordClass.Adjective)
    return followsNoun && !nounFollows(passage, at) && !isHyphenated ? Part.Outside : Part.Modifier;
  return partBySuffix(words[at].key);
}

function partBySuffix(key: string): Part {
  if (key.endsWith('ly') || key.includes("'")) return Part.Outside;
  if (/i[sz]e$/.test(key)) return Part.Outside;
  return /(?:ed|ble|ive|ous|ical|less)$/.test(key) ? Part.Modifier : Part.Noun;
}

function nounFollows({ words, gaps }: Passage, at: number): boolean {
  return (
    gaps[at + 1] <= Gap.Space &&
    !(words[at + 1].classes & (WordClass.Stop | WordClass.MostlyVerb | WordClass.Participle))
  );
}

const followsArticle = ({ words, gaps }: Passage, at: number): boolean =>
  gaps[at] === Gap.Space && (words[at - 1].role & Role.Determiner) !== 0;

/** After an article, a preposition or an adjective, where no verb can stand. */
function opensPhrase({ words, gaps }: Passage, at: number): boolean {
  if (gaps[at] !== Gap.Space) return false;
  const { role, classes } = words[at - 1];
  return (
    (role & (Role.Determiner | Role.Preposition)) !== 0 ||
    (classes & (WordClass.Adjective | WordClass.Stop)) === WordClass.Adjective
  );
}

function isPlainAdjective({ words, gaps }: Passage, at: number): boolean {
  const { classes, commonness } = words[at];
  const isAdjective = (classes & (WordClass.Adjective | WordClass.Participle)) !== 0;
  return (
    isAdjective && commonness >= PLAIN_ADJECTIVE && gaps[at + 1] === Gap.Space && gaps[at] !== Gap.Hyphen
  );
}
