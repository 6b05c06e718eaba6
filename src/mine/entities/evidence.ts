import { PairSums } from '../corpus/pair-table.ts';
import { damped, Kind, KINDS, UNKNOWN } from './clues.ts';
import type { DomainTable } from './domain-table.ts';

/** A mean would divide by the amount itself. This lets an entity with much evidence gain on one with little. */
const CONTEXT_GROWTH = 0.7;

/** What the clues of all its uses say about each entity. */
export class Evidence {
  /** By entity: the number of different queries that use it. */
  readonly uses: Int32Array;
  /** By entity, kind of clue and domain. */
  readonly #sums: Float32Array;
  /** By entity and kind of clue. */
  readonly #amounts: Float32Array;

  private constructor(private readonly table: DomainTable) {
    const { size } = table.genre.entities;
    this.uses = new Int32Array(size);
    this.#sums = new Float32Array(size * KINDS * table.domains);
    this.#amounts = new Float32Array(size * KINDS);
  }

  static async gather(table: DomainTable, weights: Float32Array, isKept: Uint8Array): Promise<Evidence> {
    const { domains, genre } = table;
    const evidence = new Evidence(table);
    const [sums, totals] = [evidence.#sums, evidence.#amounts];
    const repeats = new PairSums();
    const everyEntity = (): boolean => true;
    await table.corpus.scan((block, query) => {
      genre.mentions(block, query, everyEntity, (entity, { size, ids, kinds, amounts }) => {
        evidence.uses[entity]++;
        for (let at = 0; at < size; at++) {
          const clue = ids[at];
          const row = entity * KINDS + kinds[at];
          let amount = amounts[at];
          if (clue !== UNKNOWN && isKept[clue]) {
            // "Natural" is no language, however often it stands in "# language".
            const pair = repeats.increase(entity, clue, 1);
            const times = repeats.sums[pair];
            if (times > 1) amount *= damped(times) - damped(times - 1);
          }
          totals[row] += amount;
          if (clue === UNKNOWN) continue;
          for (let domain = 0; domain < domains; domain++) {
            sums[row * domains + domain] += amount * weights[clue * domains + domain];
          }
        }
      });
    });
    return evidence;
  }

  /** The evidence for a domain, with a weight for each kind of clue. Little evidence shrinks towards 0. */
  score(entity: number, domain: number, mix: number[]): number {
    const { domains, genre } = this.table;
    let score = 0;
    for (let kind = 0; kind < KINDS; kind++) {
      const row = entity * KINDS + kind;
      const amount = this.#amounts[row] + genre.doubt[kind];
      const growth = kind === Kind.Context ? (amount / genre.doubt[kind]) ** (1 - CONTEXT_GROWTH) : 1;
      score += (mix[kind] * growth * this.#sums[row * domains + domain]) / amount;
    }
    return score;
  }
}
