import { Gap } from '../text/gaps.ts';
import { familyKey } from '../text/key.ts';
import { tokenText } from '../text/tokenize.ts';
import { rowStart } from './format.ts';
import { Shape } from './lexicon.ts';
import type { Model } from './model.ts';
import { spanText, type Passage, type Span } from './passage.ts';
import { caseHash, followerBit, FormTrait, WordClass } from './traits.ts';

/** Words that spell a glossary term. Whether they mean it is for `chooseSense` to say. */
export interface Match extends Span {
  /** The lexicon row of the key that matched. */
  entry: number;
  /** The forms that the spelling fits, one or more for each sense that it could have. */
  forms: number[];
  /** They stand inside an everyday phrase, as "driver" does in "bus driver". */
  inEverydayPhrase: boolean;
}

/** People type searches without regard to letter case. */
export type Strictness = 'prose' | 'typed';

/** The longest spellings of glossary terms, from left to right. */
export function findMatches(model: Model, passage: Passage, strictness: Strictness): Match[] {
  const { lexicon, tables } = model;
  const { words, gaps } = passage;
  const matches: Match[] = [];
  let everydayUntil = -1;
  for (let first = 0; first < words.length; first++) {
    let { key, entry, classes } = words[first];
    let longest: Match | null = null;
    for (let last = first; ; last++) {
      if (classes & WordClass.Spelling)
        longest = fittingMatch(model, passage, { first, last }, entry, strictness) ?? longest;
      if (classes & WordClass.EverydayPhrase) everydayUntil = Math.max(everydayUntil, last);
      if (entry < 0 || gaps[last + 1] > Gap.Slash) break;
      const next = words[last + 1];
      if (!(next.classes & WordClass.Continues) || !(tables.followers[entry] & followerBit(next.entry)))
        break;
      key += ` ${next.key}`;
      entry = lexicon.find(key);
      classes = lexicon.classesOf(entry);
    }
    longest ??= words[first].hasDigit ? familyMatch(model, passage, first, strictness) : null;
    if (!longest || isInitialOrOption(passage, longest)) continue;
    longest.inEverydayPhrase = longest.last <= everydayUntil;
    if (versionFollows(passage, longest)) longest.last++;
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

function fittingMatch(
  { tables }: Model,
  passage: Passage,
  span: Span,
  entry: number,
  strictness: Strictness,
  written?: string,
): Match | null {
  const row = tables.spellingRow[entry];
  const { shape, key } = passage.words[span.first];
  const isSingle = span.first === span.last;
  // A word in shouted text was read as lower case.
  const spelling = (): string =>
    written ?? (isSingle && shape === Shape.Lower ? key : spanText(passage, span));
  const fitting: number[] = [];
  const inOtherCase: number[] = [];
  for (let form = rowStart(tables.formEnds, row); form < tables.formEnds[row]; form++) {
    const traits = tables.formTraits[form];
    if (traits & FormTrait.KeepsS && !/s$/i.test(written ?? spanText(passage, span))) continue;
    if (traits & FormTrait.NeedsNumber && strictness === 'prose' && !followsNumber(passage, span.first))
      continue;
    // "CAR" is some acronym, not a car.
    const isAcronymForWord =
      traits & FormTrait.LowerCase && isSingle && shape === Shape.Acronym && key.length <= 4;
    const differsInCase =
      isAcronymForWord || (traits & FormTrait.Exact && tables.formCaseHash[form] !== caseHash(spelling()));
    (differsInCase ? inOtherCase : fitting).push(form);
  }
  // Whoever types "LoRa" means it, but "lora" could be either.
  const ignoresCase = strictness === 'typed' && (fitting.length === 0 || shape === Shape.Lower);
  const forms = ignoresCase ? [...fitting, ...inOtherCase] : fitting;
  return forms.length > 0
    ? { first: span.first, last: span.last, entry, forms, inEverydayPhrase: false }
    : null;
}

/** An unknown version falls back to its family: "GPT-9" to "GPT". */
function familyMatch(model: Model, passage: Passage, at: number, strictness: Strictness): Match | null {
  const family = familyKey(passage.words[at].key);
  const entry = family ? model.lexicon.find(family) : -1;
  if (!family || entry < 0 || model.tables.spellingRow[entry] === 0) return null;
  const written = tokenText(passage, at).slice(0, family.length);
  return fittingMatch(model, passage, { first: at, last: at }, entry, strictness, written);
}

const INITIAL_OR_OPTION = /(?<=\s-)|(?<![a-z] )[A-Z]\.(?:[,;]| [A-Z])|(?<=\bby )[A-Z]\. [A-Z]/y;

/** "R. Smith" and "-R" are not the language. */
function isInitialOrOption({ text, starts, words }: Passage, { first, last }: Span): boolean {
  if (first !== last || words[first].key.length > 2) return false;
  INITIAL_OR_OPTION.lastIndex = starts[first];
  return INITIAL_OR_OPTION.test(text);
}

function followsNumber({ words, gaps }: Passage, at: number): boolean {
  return gaps[at] <= Gap.Space && words[at - 1].shape === Shape.Number;
}

/** "Wi-Fi 9" and "Python 3.15" are one name each; "Python 2 years ago" holds none. */
function versionFollows(passage: Passage, { first, last }: Span): boolean {
  const { words, gaps } = passage;
  if (gaps[last + 1] !== Gap.Space || words[last + 1].shape !== Shape.Number) return false;
  if (words[last].hasDigit || words[last].shape === Shape.Lower || first !== last) return false;
  const number = words[last + 1].key;
  if (!/^\d\d?(?:\.\d+){0,2}$/.test(number) || gaps[last + 2] <= Gap.Hyphen) return false;
  const counted = gaps[last + 2] === Gap.Space ? tokenText(passage, last + 2) : '';
  return (
    passage.text[passage.ends[last + 1]] !== '%' &&
    !/^(?:time|year|month|week|day|hour|minute|second)s?$|illion$/.test(counted)
  );
}
