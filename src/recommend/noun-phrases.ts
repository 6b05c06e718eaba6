import { Shape } from '../model/lexicon.ts';
import type { Passage, Span } from '../model/passage.ts';
import { WordClass } from '../model/traits.ts';
import { isPlural, isVerbUse } from '../model/verb-use.ts';
import { Gap } from '../text/gaps.ts';
import { Claim } from './glossary-terms.ts';

const Role = { Outside: 0, Modifier: 1, Noun: 2 } as const;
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
    const continues = first >= 0 && gaps[at] <= Gap.Space && !endsPhrase(passage, at - 1);
    const role =
      at < words.length
        ? roleOf(passage, at, continues && last === at - 1, claims[at] === Claim.Term)
        : Role.Outside;
    if (first >= 0 && (!continues || role === Role.Outside)) {
      while (first < last && isPlainAdjective(passage, first) && claims[first] !== Claim.Term) first++;
      if (last >= first && last - first < MAX_WORDS) phrases.push({ first, last });
      first = -1;
    }
    if (role !== Role.Outside && first < 0) first = at;
    if (role === Role.Noun) last = at;
  }
  return phrases;
}

/** Only a phrase's last noun is plural or possessive. */
function endsPhrase(passage: Passage, at: number): boolean {
  const { text, ends, words } = passage;
  if (text[ends[at] - 1] !== 's') return false;
  return (
    /['’]/.test(text[ends[at] - 2]) ||
    (words[at].shape !== Shape.Capitalised && isPlural(passage, at) && !words[at].key.endsWith('ic'))
  );
}

function roleOf(passage: Passage, at: number, followsNoun: boolean, isInTerm: boolean): number {
  const { words, gaps } = passage;
  const { classes, shape, key } = words[at];
  if (isInTerm || shape === Shape.Acronym || shape === Shape.Mixed) return Role.Noun;
  const isHyphenated = gaps[at] === Gap.Hyphen || gaps[at + 1] === Gap.Hyphen;
  if (shape === Shape.Number || classes & WordClass.Stop || key.length === 1)
    return isHyphenated ? Role.Modifier : Role.Outside;
  if (isVerbUse(passage, at)) return Role.Outside;
  if (classes & WordClass.Gerund) {
    // "the parsing technique" and "language learning process" name things; "fostering transparency" does not.
    const isNoun =
      isHyphenated ||
      !nounFollows(passage, at) ||
      followsArticle(passage, at) ||
      (followsNoun && classes & WordClass.Noun);
    return isNoun ? Role.Noun : Role.Outside;
  }
  if (classes & WordClass.Participle && !(classes & WordClass.Noun)) {
    return isHyphenated || (!followsNoun && opensPhrase(passage, at)) ? Role.Modifier : Role.Outside;
  }
  if (classes & WordClass.MostlyVerb) {
    if (isHyphenated) return Role.Modifier;
    return classes & WordClass.Noun && !followsNoun && opensPhrase(passage, at) ? Role.Noun : Role.Outside;
  }
  if (classes & WordClass.Noun) {
    // "The parser returns results": a plural with a noun after it is a verb.
    const isVerb =
      followsNoun && classes & WordClass.Verb && isPlural(passage, at) && nounFollows(passage, at);
    return isVerb
      ? Role.Outside
      : classes & WordClass.Adjective && !followsNoun && nounFollows(passage, at)
        ? Role.Modifier
        : Role.Noun;
  }
  if (classes & WordClass.Adjective)
    return followsNoun && !nounFollows(passage, at) && !isHyphenated ? Role.Outside : Role.Modifier;
  if (key.endsWith('ly') || key.includes("'")) return Role.Outside;
  return /(?:ed|ble|ive|ous|ical|less)$/.test(key) ? Role.Modifier : Role.Noun;
}

function nounFollows({ words, gaps }: Passage, at: number): boolean {
  return (
    gaps[at + 1] <= Gap.Space &&
    !(words[at + 1].classes & (WordClass.Stop | WordClass.MostlyVerb | WordClass.Participle))
  );
}

const followsArticle = ({ words, gaps }: Passage, at: number): boolean =>
  gaps[at] === Gap.Space && /^(?:an?|the|our)$/.test(words[at - 1].key);

/** After an article, a preposition or an adjective, where no verb can stand. */
function opensPhrase({ words, gaps }: Passage, at: number): boolean {
  if (gaps[at] !== Gap.Space) return false;
  const { key, classes } = words[at - 1];
  return (
    /^(?:an?|the|of|for|in|on|with|by|from|its|our|their)$/.test(key) ||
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
