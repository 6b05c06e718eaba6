import { grown } from './grown.ts';

/** A slot holds a pair's number plus one, then the pair itself, so that a look-up reads one place in memory. */
const SLOT = 3;

/**
 * Numbers pairs of integers 0, 1, 2… as they are first seen. A scan looks up tens of millions of pairs,
 * which is more than a Map can hold.
 */
export class PairTable {
  size = 0;
  #mask = 1023;
  #slots = new Int32Array(SLOT * (this.#mask + 1));
  /** Where each pair's slot starts. */
  #places = new Int32Array(this.#mask + 1);

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.#slots[this.#place(first, second)] - 1;
  }

  add(first: number, second: number): number {
    const place = this.#place(first, second);
    if (this.#slots[place] > 0) return this.#slots[place] - 1;
    this.#fill(place, this.size++, first, second);
    if (this.size > 0.6 * this.#mask) this.#grow();
    return this.size - 1;
  }

  first(id: number): number {
    return this.#slots[this.#places[id] + 1];
  }

  second(id: number): number {
    return this.#slots[this.#places[id] + 2];
  }

  #place(first: number, second: number): number {
    const slots = this.#slots;
    const hash = Math.imul(Math.imul(first, 0x9e3779b1) + second, 0x85ebca6b);
    for (let slot = hash ^ (hash >>> 15); ; slot++) {
      const place = SLOT * (slot & this.#mask);
      if (slots[place] === 0 || (slots[place + 1] === first && slots[place + 2] === second)) return place;
    }
  }

  #fill(place: number, id: number, first: number, second: number): void {
    this.#places[id] = place;
    this.#slots[place] = id + 1;
    this.#slots[place + 1] = first;
    this.#slots[place + 2] = second;
  }

  #grow(): void {
    const old = this.#slots;
    this.#mask = 2 * this.#mask + 1;
    this.#slots = new Int32Array(2 * old.length);
    this.#places = new Int32Array(this.#mask + 1);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at] > 0)
        this.#fill(this.#place(old[at + 1], old[at + 2]), old[at] - 1, old[at + 1], old[at + 2]);
    }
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
