import type { Corpus } from '../corpus/corpus.ts';
import { grown } from '../corpus/grown.ts';
import { PairTable } from '../corpus/pair-table.ts';
import { KINDS, UNKNOWN } from './clues.ts';
import type { Genre } from './genre.ts';

/**
 * EI's Table 1, summed by clue. Arrays by clue and domain are indexed `clue * domains + domain`.
 * The background is the log as a whole: the domain "none of these".
 */
export class DomainTable {
  /** E(d), for each domain. */
  readonly seeds: Set<number>[];
  /** The seeds that the log holds. */
  readonly found = new Set<number>();
  /** By clue and domain: the number of seeds covered, and the amount of their uses. */
  covers = new Int32Array(0);
  amounts = new Float32Array(0);
  /** By kind of clue and domain, the whole amount. */
  readonly totals: Float64Array;
  background = new Float64Array(0);
  readonly backgroundTotals = new Float64Array(KINDS);

  constructor(
    readonly corpus: Corpus,
    readonly genre: Genre,
    readonly domains: number,
  ) {
    this.seeds = Array.from({ length: domains }, () => new Set());
    this.totals = new Float64Array(KINDS * domains);
  }

  /** Adds the records of new seeds, each given with its domains. Earlier seeds' records stay as they are. */
  async add(seeds: Map<number, number[]>): Promise<void> {
    const { genre, domains } = this;
    const isNew = new Uint8Array(genre.entities.size);
    for (const [seed, own] of seeds) {
      isNew[seed] = 1;
      for (const domain of own) this.seeds[domain].add(seed);
    }
    const covered = new PairTable();
    const isWanted = (entity: number): boolean => isNew[entity] === 1;
    genre.clues.learning = true;
    await this.corpus.scan((block, query) => {
      genre.mentions(block, query, isWanted, (seed, { size, ids, kinds, amounts }) => {
        this.found.add(seed);
        this.covers = grown(this.covers, genre.clues.size * domains);
        this.amounts = grown(this.amounts, genre.clues.size * domains);
        const weight = genre.weight(seed);
        const own = seeds.get(seed)!;
        for (let at = 0; at < size; at++) {
          const pairs = covered.size;
          const isFirst = covered.add(ids[at], seed) === pairs;
          for (const domain of own) {
            if (isFirst) this.covers[ids[at] * domains + domain]++;
            this.amounts[ids[at] * domains + domain] += weight * amounts[at];
            this.totals[kinds[at] * domains + domain] += weight * amounts[at];
          }
        }
      });
    });
    genre.clues.learning = false;
  }

  /** Measures how often the whole log has each clue that the seeds have. */
  async measureBackground(): Promise<void> {
    const background = (this.background = new Float64Array(this.genre.clues.size));
    const totals = this.backgroundTotals.fill(0);
    await this.corpus.scan((block, query) => {
      this.genre.background(block, query, (weight, { size, ids, kinds, amounts }) => {
        for (let at = 0; at < size; at++) {
          if (ids[at] !== UNKNOWN) background[ids[at]] += weight * amounts[at];
          if (kinds[at] >= 0) totals[kinds[at]] += weight * amounts[at];
        }
      });
    });
  }

  /** EI's equation 1. */
  entityFrequency(clue: number, domain: number): number {
    return this.covers[clue * this.domains + domain] / this.seeds[domain].size;
  }
}
