import { grown } from './grown.ts';

/**
 * Numbers pairs of integers 0, 1, 2… as they are first seen. A scan looks up tens of millions of pairs,
 * which is more than a Map can hold.
 */
export class PairTable {
  size = 0;
  #slots = new Int32Array(1024);
  #pairs = new Int32Array(1024);

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.#slots[this.#slot(first, second)] - 1;
  }

  add(first: number, second: number): number {
    const slot = this.#slot(first, second);
    if (this.#slots[slot] > 0) return this.#slots[slot] - 1;
    this.#pairs[2 * this.size] = first;
    this.#pairs[2 * this.size + 1] = second;
    this.#slots[slot] = ++this.size;
    if (2 * this.size === this.#slots.length) this.#grow();
    return this.size - 1;
  }

  first(id: number): number {
    return this.#pairs[2 * id];
  }

  second(id: number): number {
    return this.#pairs[2 * id + 1];
  }

  #slot(first: number, second: number): number {
    const slots = this.#slots;
    const pairs = this.#pairs;
    const mask = slots.length - 1;
    const hash = Math.imul(Math.imul(first, 0x9e3779b1) + second, 0x85ebca6b);
    let slot = (hash ^ (hash >>> 15)) & mask;
    for (let id = slots[slot]; id > 0; id = slots[slot]) {
      if (pairs[2 * id - 2] === first && pairs[2 * id - 1] === second) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  #grow(): void {
    this.#pairs = grown(this.#pairs, 2 * this.#pairs.length);
    this.#slots = new Int32Array(this.#pairs.length);
    for (let id = 0; id < this.size; id++) this.#slots[this.#slot(this.first(id), this.second(id))] = id + 1;
  }
}

/** A sum for each pair of integers. */
export class PairSums extends PairTable {
  sums = new Float64Array(1024);

  increase(first: number, second: number, amount: number): number {
    const id = this.add(first, second);
    if (id === this.sums.length) this.sums = grown(this.sums, id + 1);
    this.sums[id] += amount;
    return id;
  }
}
