import { Kind, UNKNOWN } from '../../src/mine/entities/clues.ts';
import type { DomainTable } from '../../src/mine/entities/domain-table.ts';

/** An entity's uses: how often it has each clue. UNKNOWN gathers the clues that no seed has. */
export type Bag = Map<number, number>;

/** For each candidate that any seed's context covers, the bag of its clues of these kinds. */
export async function readBags(table: DomainTable, kinds: number[]): Promise<Map<number, Bag>> {
  const { genre, corpus } = table;
  await genre.extract(() => true, true);
  const bags = new Map<number, Bag>();
  await corpus.scan((block, query) => {
    genre.mentions(
      block,
      query,
      () => true,
      (entity, list) => {
        const bag = bags.get(entity) ?? new Map<number, number>();
        bags.set(entity, bag);
        const clicks = block.clickStarts[query + 1] - block.clickStarts[query];
        for (let at = 0; at < list.size; at++) {
          if (!kinds.includes(list.kinds[at])) continue;
          const count = block.totals[query] / (list.kinds[at] === Kind.Context ? 1 : clicks);
          bag.set(list.ids[at], (bag.get(list.ids[at]) ?? 0) + count);
        }
      },
    );
  });
  for (const [entity, bag] of bags) if (bag.size === Number(bag.has(UNKNOWN))) bags.delete(entity);
  return bags;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
