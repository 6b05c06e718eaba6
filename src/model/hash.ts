/** The two halves of the hash that is being made. */
const halves = new Int32Array(2);

/**
 * A 52-bit hash, never 0, that stands for its key in the model and in the reader's state, so that neither has
 * strings to decode at start-up. Among 200,000 keys, a look-up meets a stranger once in 20 billion.
 */
export function hashKey(key: string): number {
  begin(key.length);
  absorb(key);
  return finish();
}

/** The hash of the keys from `first` to `last` joined by spaces, without making that string. */
export function hashPhrase(words: { key: string }[], first: number, last: number): number {
  let length = last - first;
  for (let at = first; at <= last; at++) length += words[at].key.length;
  begin(length);
  for (let at = first; at <= last; at++) {
    if (at > first) absorb(' ');
    absorb(words[at].key);
  }
  return finish();
}

function begin(length: number): void {
  halves[0] = 0x811c9dc5;
  halves[1] = length;
}

function absorb(text: string): void {
  let low = halves[0];
  let high = halves[1];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high + code + 1, 0x5bd1e995);
    high ^= high >>> 15;
  }
  halves[0] = low;
  halves[1] = high;
}

const finish = (): number => (halves[1] >>> 12) * 2 ** 32 + (halves[0] >>> 0) + 1;

/** The row of `key` among sorted hashes, or -1. */
export const findKey = (sortedHashes: Float64Array, key: string): number =>
  findHash(sortedHashes, hashKey(key), 0, sortedHashes.length);

/** Searches the rows from `from` up to `to`. */
export function findHash(sortedHashes: Float64Array, hash: number, from: number, to: number): number {
  for (let low = from, high = to - 1; low <= high;) {
    const middle = (low + high) >> 1;
    if (sortedHashes[middle] === hash) return middle;
    if (sortedHashes[middle] < hash) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

/** The lexicon is cut into this many buckets by the top bits of its hashes, so that a search reads only a few. */
export const BUCKETS = 2 ** 15;
export const bucketOf = (hash: number): number => ((hash - 1) / (2 ** 52 / BUCKETS)) | 0;
