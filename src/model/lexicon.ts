import { isDigit, isUpper } from '../text/characters.ts';
import { wordKey } from '../text/key.ts';
import { rowStart, type Tables } from './format.ts';
import { bucketOf, findHash, hashKey, hashPhrase } from './hash.ts';
import { TOPIC_SCALE } from './traits.ts';

export enum Shape {
  Lower,
  Capitalised,
  Acronym,
  Mixed,
  Number,
}
export enum Ending {
  None,
  Plural,
  Possessive,
}

/** What the model knows of one spelling of a token. All its occurrences share the object. */
export interface Word {
  /** Tells the spelling from others that have the same place in the cache. */
  check: number;
  classes: number;
  shape: Shape;
  topicRow: number;
  nounNode: number;
  ending: Ending;
  role: number;
  /** Its row in the lexicon, or -1. */
  entry: number;
  /** See `followerBit`. */
  followers: number;
  hasDigit: boolean;
  isOneCharacter: boolean;
  key: string;
  /** From 0, never seen in everyday English, to 1. */
  commonness: number;
  /** The log ratio of how often technical writing uses it to how often other writing does. */
  techness: number;
  /** The forms of glossary terms that it fits by itself in prose, once `findMatches` has worked them out. */
  forms: number[] | null;
}

/** The commonness below which a word is outside the 15,000 or so most common. */
export const RARE = 0.165;

const CACHE_BITS = 16;

export class Lexicon {
  /** A spelling has two places, and takes over an earlier one's if both are full, so the cache never grows. */
  private readonly cache = new Array<Word | undefined>(2 ** CACHE_BITS);

  constructor(private readonly tables: Tables) {}

  /** The row of a word's or a phrase's key, or -1. */
  find(key: string): number {
    return this.findHashed(hashKey(key));
  }

  /** The row of the words from `first` to `last`, or -1. */
  findPhrase(words: Word[], first: number, last: number): number {
    return first === last ? words[first].entry : this.findHashed(hashPhrase(words, first, last));
  }

  private findHashed(hash: number): number {
    const { bucketEnds, keyHashes } = this.tables;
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
    const { cache } = this;
    const first = cache[place];
    if (first?.check === check) return first;
    const second = cache[place ^ 1];
    if (second?.check === check) return second;
    return (cache[first && !second ? place ^ 1 : place] = this.describe(text.slice(start, end), check));
  }

  private describe(token: string, check: number): Word {
    const isPlain = /^[a-z]+$/.test(token);
    // Most words are their own key.
    const key = isPlain && !token.endsWith('s') ? token : wordKey(token);
    const entry = this.find(key);
    const { followers, roles, commonness, topicRow, nounNode, topics, topicWeight } = this.tables;
    const isKnown = entry >= 0;
    const row = isKnown ? topicRow[entry] : 0;
    return {
      check,
      classes: this.classesOf(entry),
      shape: isPlain ? Shape.Lower : shapeOf(token),
      topicRow: row,
      nounNode: isKnown ? nounNode[entry] : 0,
      ending: endingOf(token, key),
      role: isKnown ? roles[entry] : 0,
      entry,
      followers: isKnown ? followers[entry] : 0,
      hasDigit: !isPlain && /\d/.test(token),
      isOneCharacter: key.length === 1,
      key,
      commonness: isKnown ? commonness[entry] / 255 : 0,
      techness: topics[((row + 1) * topics.length) / topicWeight.length - 1] / TOPIC_SCALE,
      forms: null,
    };
  }
}

function shapeOf(token: string): Shape {
  const first = token.charCodeAt(0);
  if (isDigit(first)) return /[a-z]/i.test(token) ? Shape.Mixed : Shape.Number;
  if (!/.[A-Z]/.test(token)) return isUpper(first) ? Shape.Capitalised : Shape.Lower;
  return /^[^a-z]*(?:['’]?s)?$/.test(token) ? Shape.Acronym : Shape.Mixed;
}

function endingOf(token: string, key: string): Ending {
  if (!token.endsWith('s')) return Ending.None;
  if (/['’]s$/.test(token)) return Ending.Possessive;
  return key.endsWith('s') ? Ending.None : Ending.Plural;
}
