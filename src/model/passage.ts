import { Gap, gapBefore } from '../text/gaps.ts';
import { withoutPossessive } from '../text/key.ts';
import { tokenText, type Tokens } from '../text/tokenize.ts';
import { Ending, type Word } from './lexicon.ts';
import type { Model } from './model.ts';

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
  return { text, starts, ends, words, gaps };
}

/** The tokens that the text from `start` to `end` touches. If it touches none, `last` is less than `first`. */
export function spanAt({ starts, ends }: Tokens, start: number, end: number): Span {
  const first = ends.findIndex((tokenEnd) => tokenEnd > start);
  return {
    first: first < 0 ? ends.length : first,
    last: starts.findLastIndex((tokenStart) => tokenStart < end),
  };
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
