import { isDigit, isUpper } from '../text/characters.ts';
import { wordKey } from '../text/key.ts';
import type { Tables } from './format.ts';
import { findKey } from './hash.ts';

export const Shape = { Lower: 0, Capitalised: 1, Acronym: 2, Mixed: 3, Number: 4 } as const;

/** What the model knows of one spelling of a token. All its occurrences share the object. */
export interface Word {
  key: string;
  /** Its row in the lexicon, or -1. */
  entry: number;
  classes: number;
  shape: number;
  hasDigit: boolean;
  /** From 0, never seen in everyday English, to 1. */
  commonness: number;
  topicRow: number;
  nounNode: number;
}

const MAX_CACHED_WORDS = 30_000;

export class Lexicon {
  private readonly cache = new Map<string, Word>();

  constructor(private readonly tables: Tables) {}

  /** The row of a word's or a phrase's key, or -1. */
  find(key: string): number {
    return findKey(this.tables.keyHashes, key);
  }

  classesOf(entry: number): number {
    return entry < 0 ? 0 : this.tables.classes[entry];
  }

  word(token: string): Word {
    let word = this.cache.get(token);
    if (!word) {
      if (this.cache.size >= MAX_CACHED_WORDS) this.cache.clear();
      word = this.describe(token);
      this.cache.set(token, word);
    }
    return word;
  }

  private describe(token: string): Word {
    const key = wordKey(token);
    const entry = this.find(key);
    const { commonness, topicRow, nounNode } = this.tables;
    return {
      key,
      entry,
      classes: this.classesOf(entry),
      shape: shapeOf(token),
      hasDigit: /\d/.test(token),
      commonness: entry < 0 ? 0 : commonness[entry] / 255,
      topicRow: entry < 0 ? 0 : topicRow[entry],
      nounNode: entry < 0 ? 0 : nounNode[entry],
    };
  }
}

export function shapeOf(token: string): number {
  const first = token.charCodeAt(0);
  if (isDigit(first)) return /[a-z]/i.test(token) ? Shape.Mixed : Shape.Number;
  if (!/.[A-Z]/.test(token)) return isUpper(first) ? Shape.Capitalised : Shape.Lower;
  return /^[^a-z]*(?:['’]?s)?$/.test(token) ? Shape.Acronym : Shape.Mixed;
}
