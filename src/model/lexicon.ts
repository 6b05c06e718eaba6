import { isDigit, isUpper } from '../text/characters.ts';
import { wordKey } from '../text/key.ts';
import { rowStart, type Tables } from './format.ts';
import { bucketOf, findHash, hashKey } from './hash.ts';
import { TOPIC_SCALE } from './traits.ts';

export const Shape = { Lower: 0, Capitalised: 1, Acronym: 2, Mixed: 3, Number: 4 } as const;
export const Ending = { None: 0, Plural: 1, Possessive: 2 } as const;

/** What the model knows of one spelling of a token. All its occurrences share the object. */
export interface Word {
  /** Tells the spelling from others that have the same place in the cache. */
  check: number;
  key: string;
  /** Its row in the lexicon, or -1. */
  entry: number;
  classes: number;
  role: number;
  shape: number;
  ending: number;
  hasDigit: boolean;
  /** From 0, never seen in everyday English, to 1. */
  commonness: number;
  /** The log ratio of how often technical writing uses it to how often other writing does. */
  techness: number;
  topicRow: number;
  nounNode: number;
}

const CACHE_BITS = 16;

export class Lexicon {
  /** A later spelling takes the place of an earlier one, so the cache never grows. */
  private readonly cache = new Array<Word | undefined>(2 ** CACHE_BITS);

  constructor(private readonly tables: Tables) {}

  /** The row of a word's or a phrase's key, or -1. */
  find(key: string): number {
    const { bucketEnds, keyHashes } = this.tables;
    const hash = hashKey(key);
    const bucket = bucketOf(hash);
    return findHash(keyHashes, hash, rowStart(bucketEnds, bucket), bucketEnds[bucket]);
  }

  classesOf(entry: number): number {
    return entry < 0 ? 0 : this.tables.classes[entry];
  }

  /** The token from `start` to `end`. A spelling that was met before is found without cutting it out of the text. */
  word(text: string, start = 0, end: number = text.length): Word {
    let place = 0;
    let check = 0;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      place = Math.imul(place + code, 0x9e3779b1);
      check = Math.imul(check ^ code, 0x01000193);
    }
    place >>>= 32 - CACHE_BITS;
    check >>= 1;
    const cached = this.cache[place];
    return cached?.check === check
      ? cached
      : (this.cache[place] = this.describe(text.slice(start, end), check));
  }

  private describe(token: string, check: number): Word {
    const isPlain = /^[a-z]+$/.test(token);
    // Most words are their own key.
    const key = isPlain && !token.endsWith('s') ? token : wordKey(token);
    const entry = this.find(key);
    const { roles, commonness, topicRow, nounNode, topics, topicWeight } = this.tables;
    const row = entry < 0 ? 0 : topicRow[entry];
    return {
      check,
      key,
      entry,
      classes: this.classesOf(entry),
      role: entry < 0 ? 0 : roles[entry],
      shape: isPlain ? Shape.Lower : shapeOf(token),
      ending: endingOf(token, key),
      hasDigit: !isPlain && /\d/.test(token),
      commonness: entry < 0 ? 0 : commonness[entry] / 255,
      techness: topics[((row + 1) * topics.length) / topicWeight.length - 1] / TOPIC_SCALE,
      topicRow: row,
      nounNode: entry < 0 ? 0 : nounNode[entry],
    };
  }
}

function shapeOf(token: string): number {
  const first = token.charCodeAt(0);
  if (isDigit(first)) return /[a-z]/i.test(token) ? Shape.Mixed : Shape.Number;
  if (!/.[A-Z]/.test(token)) return isUpper(first) ? Shape.Capitalised : Shape.Lower;
  return /^[^a-z]*(?:['’]?s)?$/.test(token) ? Shape.Acronym : Shape.Mixed;
}

function endingOf(token: string, key: string): number {
  if (!token.endsWith('s')) return Ending.None;
  if (/['’]s$/.test(token)) return Ending.Possessive;
  return key.endsWith('s') ? Ending.None : Ending.Plural;
}
