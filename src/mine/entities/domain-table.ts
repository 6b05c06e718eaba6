import type { Corpus } from '../corpus/corpus.ts';
import { grown } from '../corpus/grown.ts';
import { PairTable } from '../corpus/pair-table.ts';
import { type ClueList, Kind, KINDS, UNKNOWN } from './clues.ts';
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
    const addClues = (seed: number, { size, ids, kinds, amounts }: ClueList): void => {
      if (genre.clues.size * domains > this.covers.length) this.#grow();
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
    };
    genre.clues.learning = true;
    await this.corpus.scan((block, query) => {
      genre.mentions(block, query, isWanted, (seed, clues) => {
        this.found.add(seed);
        addClues(seed, clues);
        addClues(seed, genre.clues.ofClicks(block, query));
      });
    });
    genre.clues.learning = false;
  }

  /** Measures how often the whole log has each clue. Only the clues of words change with the seeds. */
  async measureBackground(): Promise<void> {
    const { genre, backgroundTotals: totals } = this;
    const isFirstTime = this.background.length === 0;
    const background = (this.background = grown(this.background, genre.clues.size, 0).fill(
      0,
      genre.clues.firstOfWords,
    ));
    for (const kind of [Kind.Context, Kind.NearWord, Kind.Word, Kind.OwnWord]) totals[kind] = 0;
    const add = (weight: number, { size, ids, kinds, amounts }: ClueList): void => {
      for (let at = 0; at < size; at++) {
        if (ids[at] !== UNKNOWN) background[ids[at]] += weight * amounts[at];
        totals[kinds[at]] += weight * amounts[at];
      }
    };
    await this.corpus.scan((block, query) => {
      genre.background(block, query, add);
      if (isFirstTime) add(1, genre.clues.ofClicks(block, query));
    });
  }

  #grow(): void {
    // Clues of words come a few at a time, and are few beside the sessions: doubling all would waste much.
    const { size, firstOfWords } = this.genre.clues;
    const length = (2 * size - firstOfWords + (firstOfWords >> 4)) * this.domains;
    this.covers = grown(this.covers, length, length);
    this.amounts = grown(this.amounts, length, length);
  }

  /** EI's equation 1. */
  entityFrequency(clue: number, domain: number): number {
    return this.covers[clue * this.domains + domain] / this.seeds[domain].size;
  }
}
