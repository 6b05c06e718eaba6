import { PairSums } from '../corpus/pair-table.ts';

/** A count for each phrase and month. Most are small, and take a byte; the rest overflow into a hash table. */
export class MonthlyCounts {
  readonly #small: Uint8Array[];
  readonly #overflow = new PairSums();

  constructor(phrases: number, months: number) {
    this.#small = Array.from({ length: months }, () => new Uint8Array(phrases));
  }

  add(phrase: number, month: number, count: number): void {
    const small = this.#small[month];
    const sum = small[phrase] + count;
    // One stays behind, so that 0 means no record at all.
    if (sum > 255) this.#overflow.increase(phrase, month, sum - 1);
    small[phrase] = sum > 255 ? 1 : sum;
  }

  /** Visits the counts above 0, month by month. */
  forEach(visit: (phrase: number, month: number, count: number) => void): void {
    this.#small.forEach((small, month) => {
      for (let phrase = 0; phrase < small.length; phrase++) {
        if (small[phrase] === 0) continue;
        const pair = this.#overflow.find(phrase, month);
        visit(phrase, month, small[phrase] + (pair < 0 ? 0 : this.#overflow.sums[pair]));
      }
    });
  }
}
