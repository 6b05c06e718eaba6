import { Gap, gapBefore } from '../text/gaps.ts';
import { withoutPossessive } from '../text/key.ts';
import { tokenText, type Tokens } from '../text/tokenize.ts';
import { Ending, Shape, type Lexicon, type Word } from './lexicon.ts';
import type { Model } from './model.ts';
import { WordClass } from './traits.ts';

/** Tokens, looked up in the lexicon. `gaps[i]` stands before token `i`, and one more follows the last. */
export interface Passage extends Tokens {
  words: Word[];
  gaps: Uint8Array;
}

/** A run of tokens, `last` included. */
export interface Span {
  first: number;
  last: number;
}

const SHOUTED_WORDS = 3;

export function readPassage({ lexicon }: Model, tokens: Tokens): Passage {
  const { text, starts, ends } = tokens;
  const words = new Array<Word>(starts.length);
  const gaps = new Uint8Array(starts.length + 1);
  let acronyms = 0;
  for (let index = 0; index < starts.length; index++) {
    const word = (words[index] = lexicon.word(text, starts[index], ends[index]));
    gaps[index] = gapBefore(tokens, index);
    if (word.shape === Shape.Acronym || (acronyms > 0 && word.isOneCharacter && text[starts[index]] === 'A'))
      acronyms++;
    else if (acronyms > 0) {
      if (acronyms >= SHOUTED_WORDS) lowerShouting(lexicon, words, index - acronyms, index);
      acronyms = 0;
    }
  }
  if (acronyms >= SHOUTED_WORDS) lowerShouting(lexicon, words, words.length - acronyms, words.length);
  gaps[starts.length] = Gap.Paragraph;
  return { text, starts, ends, words, gaps };
}

/** Among words in capitals, "LET THE DOUGH REST", capitals mark no acronym. A list of acronyms has no "THE". */
function lowerShouting(lexicon: Lexicon, words: Word[], from: number, to: number): void {
  const lowered = words.slice(from, to).map(({ key }) => lexicon.word(key));
  if (!lowered.some(({ classes, key }) => classes & WordClass.Stop && key.length > 2)) return;
  lowered.forEach((word, offset) => {
    if (word.classes & (WordClass.Dictionary | WordClass.Stop)) words[from + offset] = word;
  });
}

/** The tokens that the text from `start` to `end` touches. If it touches none, `last` is less than `first`. */
export function spanAt({ starts, ends }: Tokens, start: number, end: number): Span {
  return { first: countBelow(ends, start + 1), last: countBelow(starts, end) - 1 };
}

/** How many of the ascending `offsets` are less than `limit`. */
export function countBelow(offsets: number[], limit: number): number {
  let low = 0;
  for (let high = offsets.length; low < high;) {
    const middle = (low + high) >> 1;
    if (offsets[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The words as a reader would see them marked. */
export function spanText(passage: Passage, { first, last }: Span): string {
  const text = tokenText(passage, first, last);
  return passage.words[last].ending === Ending.Possessive ? withoutPossessive(text) : text;
}

export function spanKey({ words }: Passage, { first, last }: Span): string {
  let key = words[first].key;
  for (let index = first + 1; index <= last; index++) key += ` ${words[index].key}`;
  return key;
}
