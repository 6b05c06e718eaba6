import { hashKey } from '../model/hash.ts';

/** What is remembered of each term. `Interest` is also kept for domains and for kinds within them. */
export enum Column {
  Searched,
  Clicked,
  Passed,
  Interest,
  DaysWanted,
  LastWanted,
  Hidden,
}
const WIDTH = Column.Hidden + 1;

/**
 * A hash table in typed arrays. IndexedDB hands these back as they are, where a Map of 20,000 terms would be
 * rebuilt entry by entry each time the worker wakes.
 */
export interface Memory {
  hashes: Float64Array;
  cells: Float32Array;
  size: number;
}

export function emptyMemory(capacity = 64): Memory {
  return { hashes: new Float64Array(capacity), cells: new Float32Array(capacity * WIDTH), size: 0 };
}

function slotOf({ hashes }: Memory, hash: number): number {
  let slot = (hash >>> 0) % hashes.length;
  while (hashes[slot] !== 0 && hashes[slot] !== hash) slot = (slot + 1) % hashes.length;
  return slot;
}

/** The row of `id`, to be read by `Column`, or null if nothing is remembered of it. */
export function recall(memory: Memory, id: string): Float32Array | null {
  if (memory.size === 0) return null;
  const slot = slotOf(memory, hashKey(id));
  return memory.hashes[slot] === 0 ? null : memory.cells.subarray(slot * WIDTH, (slot + 1) * WIDTH);
}

/** The row of `id`, made if need be. Write to it before the next call, which may move it. */
export function remember(memory: Memory, id: string): Float32Array {
  if (memory.size >= 0.8 * memory.hashes.length) grow(memory);
  return claim(memory, hashKey(id));
}

function claim(memory: Memory, hash: number): Float32Array {
  const slot = slotOf(memory, hash);
  if (memory.hashes[slot] === 0) memory.size++;
  memory.hashes[slot] = hash;
  return memory.cells.subarray(slot * WIDTH, (slot + 1) * WIDTH);
}

function grow(memory: Memory): void {
  const larger = emptyMemory(Math.ceil(1.5 * memory.hashes.length));
  memory.hashes.forEach((hash, slot) => {
    if (hash !== 0) claim(larger, hash).set(memory.cells.subarray(slot * WIDTH, (slot + 1) * WIDTH));
  });
  Object.assign(memory, larger);
}
