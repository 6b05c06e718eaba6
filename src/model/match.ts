import { Gap } from '../text/gaps.ts';
import { familyKey } from '../text/key.ts';
import { tokenText } from '../text/tokenize.ts';
import { rowStart } from './format.ts';
import { fittingForms, formsOfWord, type Strictness } from './forms.ts';
import { Shape } from './lexicon.ts';
import type { Model } from './model.ts';
import type { Passage, Span } from './passage.ts';
import { followerBit, WordClass } from './traits.ts';

/** Words that spell a glossary term. Whether they mean it is for `chooseSense` to say. */
export interface Match extends Span {
  /** The lexicon row of the key that matched. */
  entry: number;
  /** The forms that the spelling fits, one or more for each sense that it could have. */
  forms: number[];
  /** They stand inside an everyday phrase, as "driver" does in "bus driver". */
  inEverydayPhrase: boolean;
}

/** The longest spellings of glossary terms, from left to right. */
export function findMatches(model: Model, passage: Passage, strictness: Strictness): Match[] {
  const { lexicon, tables } = model;
  const { words, gaps } = passage;
  const matches: Match[] = [];
  let everydayUntil = -1;
  for (let first = 0; first < words.length; first++) {
    const word = words[first];
    let { entry, classes, followers } = word;
    let longest: Match | null = null;
    for (let last = first; ; last++) {
      if (classes & WordClass.Spelling) {
        const forms =
          last === first
            ? formsOfWord(model, passage, first, strictness)
            : fittingForms(model, passage, { first, last }, entry, strictness);
        if (forms.length > 0) longest = { first, last, entry, forms, inEverydayPhrase: false };
      }
      if (classes & WordClass.EverydayPhrase) everydayUntil = Math.max(everydayUntil, last);
      if (followers === 0 || gaps[last + 1] > Gap.Slash) break;
      const next = words[last + 1];
      if (!(next.classes & WordClass.Continues && followers & followerBit(next.entry))) break;
      entry = lexicon.findPhrase(words, first, last + 1);
      if (entry < 0) break;
      classes = tables.classes[entry];
      followers = tables.followers[entry];
    }
    if (!longest && word.hasDigit) longest = familyMatch(model, passage, first, strictness);
    if (!longest || isInitialOrOption(passage, longest)) continue;
    longest.inEverydayPhrase = longest.last <= everydayUntil;
    if (versionFollows(model, passage, longest)) longest.last++;
    matches.push(longest);
    first = longest.last;
  }
  return matches;
}

/** The senses that `key` spells, in any letter case. */
export function sensesSpelled({ lexicon, tables }: Model, key: string): number[] {
  const row = tables.spellingRow[lexicon.find(key)] ?? 0;
  return [...tables.formSense.subarray(rowStart(tables.formEnds, row), tables.formEnds[row])];
}

/** An unknown version falls back to its family: "GPT-9" to "GPT". */
function familyMatch(model: Model, passage: Passage, at: number, strictness: Strictness): Match | null {
  const family = familyKey(passage.words[at].key);
  const entry = family ? model.lexicon.find(family) : -1;
  if (!family || entry < 0 || model.tables.spellingRow[entry] === 0) return null;
  const written = tokenText(passage, at).slice(0, family.length);
  const forms = fittingForms(model, passage, { first: at, last: at }, entry, strictness, written);
  return forms.length > 0 ? { first: at, last: at, entry, forms, inEverydayPhrase: false } : null;
}

const INITIAL_OR_OPTION = /(?<=\s-)|(?<![a-z] )[A-Z]\.(?:[,;]| [A-Z])|(?<=\bby )[A-Z]\. [A-Z]/y;

/** "R. Smith" and "-R" are not the language. */
function isInitialOrOption({ text, starts, ends, words }: Passage, { first, last }: Span): boolean {
  if (first !== last || ends[first] - starts[first] > 4 || words[first].key.length > 2) return false;
  INITIAL_OR_OPTION.lastIndex = starts[first];
  return INITIAL_OR_OPTION.test(text);
}

/** "Wi-Fi 9" and "Python 3.15" are one name each; "Python 2 years ago" and "Docker 4 GB" hold none. */
function versionFollows(model: Model, passage: Passage, { first, last }: Span): boolean {
  const { words, gaps } = passage;
  if (gaps[last + 1] !== Gap.Space || words[last + 1].shape !== Shape.Number) return false;
  if (words[last].hasDigit || words[last].shape === Shape.Lower || first !== last) return false;
  const number = words[last + 1].key;
  if (!/^\d\d?(?:\.\d+){0,2}$/.test(number) || gaps[last + 2] <= Gap.Hyphen) return false;
  return (
    passage.text[passage.ends[last + 1]] !== '%' &&
    !(gaps[last + 2] === Gap.Space && isCounted(model, passage, last + 2))
  );
}

const AMOUNT = /^(?:time|year|month|week|day|hour|minute|second|percent)$|illion$/;
const LONGEST_SYMBOL = 4;

/** Whether token `at` is what the number before it counts or measures. */
function isCounted(model: Model, passage: Passage, at: number): boolean {
  const { classes, key, shape } = passage.words[at];
  if (shape === Shape.Lower && AMOUNT.test(key)) return true;
  // Only a unit's symbol counts, since "tokens" and "bytes" also follow versions.
  const isPlainWord = shape === Shape.Lower && classes & WordClass.Dictionary;
  if (isPlainWord || key.length > LONGEST_SYMBOL || !(classes & WordClass.Spelling)) return false;
  const { glossary, tables } = model;
  return formsOfWord(model, passage, at, 'prose').some(
    (form) => glossary.kind(tables.formSense[form]) === 'unit',
  );
}
