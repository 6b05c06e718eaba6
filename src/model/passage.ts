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

export function readPassage({ lexicon }: Model, tokens: Tokens): Passage {
  const { text, starts, ends } = tokens;
  const words = new Array<Word>(starts.length);
  const gaps = new Uint8Array(starts.length + 1);
  for (let index = 0; index < starts.length; index++) {
    words[index] = lexicon.word(text, starts[index], ends[index]);
    gaps[index] = gapBefore(tokens, index);
  }
  gaps[starts.length] = Gap.Paragraph;
  lowerShouting(lexicon, tokens, words);
  return { text, starts, ends, words, gaps };
}

const SHOUTED_WORDS = 3;

/** Among words in capitals, "LET THE DOUGH REST", capitals mark no acronym. A list of acronyms has no "THE". */
function lowerShouting(lexicon: Lexicon, tokens: Tokens, words: Word[]): void {
  for (let first = 0; first < words.length; first++) {
    if (words[first].shape !== Shape.Acronym) continue;
    let end = first;
    while (end < words.length && (words[end].shape === Shape.Acronym || tokenText(tokens, end) === 'A'))
      end++;
    const lowered =
      end - first < SHOUTED_WORDS ? [] : words.slice(first, end).map(({ key }) => lexicon.word(key));
    if (lowered.some(({ classes, key }) => classes & WordClass.Stop && key.length > 2)) {
      lowered.forEach(
        (word, offset) =>
          word.classes & (WordClass.Dictionary | WordClass.Stop) && (words[first + offset] = word),
      );
    }
    first = end;
  }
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
