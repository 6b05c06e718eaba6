import { PairSums } from '../corpus/pair-table.ts';
import { damped, Kind, KINDS, UNKNOWN } from './clues.ts';
import type { DomainTable } from './domain-table.ts';
import type { MentionVisitor } from './genre.ts';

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
    // The entities of a query share its clicks, which are summed once, by kind and domain.
    const clickSums = new Float32Array(KINDS * domains);
    const clickAmounts = new Float32Array(KINDS);

    const addUse: MentionVisitor = (entity, { size, ids, kinds, amounts }) => {
      evidence.uses[entity]++;
      for (let at = 0; at < size; at++) {
        const clue = ids[at];
        const row = entity * KINDS + kinds[at];
        let amount = amounts[at];
        if (genre.contextsRepeat && kinds[at] === Kind.Context && clue !== UNKNOWN && isKept[clue]) {
          // "Natural" is no language, however often it stands in "# language".
          const pair = repeats.increase(entity, clue, 1);
          const times = repeats.sums[pair];
          if (times > 1) amount *= damped(times) - damped(times - 1);
        }
        totals[row] += amount;
        if (clue !== UNKNOWN) addScaled(sums, row, weights, clue, amount, domains);
      }
    };
    await table.corpus.scan((block, query) => {
      let hasClicks = false;
      genre.mentions(block, query, everyEntity, (entity, clues) => {
        addUse(entity, clues);
        if (!hasClicks) {
          clickSums.fill(0);
          clickAmounts.fill(0);
          const { size, ids, kinds, amounts } = genre.clues.ofClicks(block, query);
          for (let at = 0; at < size; at++) {
            clickAmounts[kinds[at]] += amounts[at];
            addScaled(clickSums, kinds[at], weights, ids[at], amounts[at], domains);
          }
          hasClicks = true;
        }
        for (let kind: number = Kind.Host; kind <= Kind.Session; kind++) {
          totals[entity * KINDS + kind] += clickAmounts[kind];
          addScaled(sums, entity * KINDS + kind, clickSums, kind, 1, domains);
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

/** Adds a row of one table, times a factor, to a row of another of the same width. */
function addScaled(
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
