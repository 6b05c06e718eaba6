/**
 * A 52-bit hash, never 0, that stands for its key in the model and in the reader's state, so that neither has
 * strings to decode at start-up. Among 200,000 keys, a look-up meets a stranger once in 20 billion.
 */
export function hashKey(key: string): number {
  let low = 0x811c9dc5;
  let high = key.length;
  for (let index = 0; index < key.length; index++) {
    const code = key.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high + code + 1, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}

/** The row of `key` among sorted hashes, or -1. They are evenly spread, so interpolation finds it in a few steps. */
export function findKey(sortedHashes: Float64Array, key: string): number {
  const hash = hashKey(key);
  let low = 0;
  let high = sortedHashes.length - 1;
  while (low <= high && hash >= sortedHashes[low] && hash <= sortedHashes[high]) {
    const share = (hash - sortedHashes[low]) / (sortedHashes[high] - sortedHashes[low]);
    const guess = low + ((share * (high - low)) | 0);
    if (sortedHashes[guess] === hash) return guess;
    if (sortedHashes[guess] < hash) low = guess + 1;
    else high = guess - 1;
  }
  return -1;
}
