import type { Block } from '../corpus/block.ts';
import { Kind, KINDS } from './clues.ts';
import type { DomainTable } from './domain-table.ts';

/** How many clicks' weights are fetched at once. */
const AHEAD = 256;
/** The next are fetched when no more than this many are left. */
const LEAD = 32;

/** What the hosts and sessions of one query say. Its entities share them, so they are summed once. */
export class ClickSums {
  /** By kind of clue. */
  readonly amounts = new Float32Array(KINDS);
  /** By kind of clue and domain. */
  readonly sums: Float32Array;
  #block: Block | null = null;
  #query = 0;
  #fetchedUntil = 0;
  readonly #fetched = new Float32Array(AHEAD);

  constructor(
    private readonly table: DomainTable,
    private readonly weights: Float32Array,
  ) {
    this.sums = new Float32Array(KINDS * table.domains);
  }

  turnTo(block: Block, query: number): void {
    if (block !== this.#block) this.#fetchedUntil = 0;
    else if (query === this.#query) return;
    this.#block = block;
    this.#query = query;
    const { domains, genre } = this.table;
    for (let kind: number = Kind.Host; kind <= Kind.Session; kind++) {
      this.amounts[kind] = 0;
      for (let domain = 0; domain < domains; domain++) this.sums[kind * domains + domain] = 0;
    }
    const { size, ids, kinds, amounts } = genre.clues.ofClicks(block, query);
    for (let at = 0; at < size; at++) {
      // A click is up to two clues.
      if (at % (2 * LEAD) === 0) this.#fetchFrom(block, block.clickStarts[query] + (at >> 1));
      this.amounts[kinds[at]] += amounts[at];
      addScaled(this.sums, kinds[at], this.weights, ids[at], amounts[at], domains);
    }
  }

  /** Sessions' weights lie all over memory. This brings them into the cache: in so bare a loop, many come at once. */
  #fetchFrom({ sessions }: Block, click: number): void {
    if (click + LEAD < this.#fetchedUntil) return;
    const { domains, genre } = this.table;
    const { firstSession } = genre.clues;
    const { weights } = this;
    const fetched = this.#fetched;
    const count = Math.min(AHEAD, sessions.length - click);
    for (let at = 0; at < count; at++) fetched[at] = weights[(firstSession + sessions[click + at]) * domains];
    this.#fetchedUntil = click + count;
  }
}

/** Adds a row of one table, times a factor, to a row of another of the same width. */
export function addScaled(
  to: Float32Array,
  row: number,
  from: Float32Array,
  source: number,
  factor: number,
  width: number,
): void {
  for (let column = 0; column < width; column++)
    to[row * width + column] += factor * from[source * width + column];
}
