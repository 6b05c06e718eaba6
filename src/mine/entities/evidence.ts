import { PairSums } from '../corpus/pair-table.ts';
import { addScaled, ClickSums } from './click-sums.ts';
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
    const clicks = new ClickSums(table, weights);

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
    for await (const block of table.corpus.blocks()) {
      let query = 0;
      const addUseAndClicks: MentionVisitor = (entity, clues) => {
        addUse(entity, clues);
        clicks.turnTo(block, query);
        for (let kind: number = Kind.Host; kind <= Kind.Session; kind++) {
          totals[entity * KINDS + kind] += clicks.amounts[kind];
          addScaled(sums, entity * KINDS + kind, clicks.sums, kind, 1, domains);
        }
      };
      for (; query < block.size; query++) genre.mentions(block, query, everyEntity, addUseAndClicks);
    }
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
