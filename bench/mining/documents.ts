import { NONE } from '../../src/mine/corpus/sessions.ts';
import { Kind, UNKNOWN } from '../../src/mine/entities/clues.ts';
import type { DomainTable } from '../../src/mine/entities/domain-table.ts';

/** An entity's uses: how often it has each clue. UNKNOWN gathers the clues that no seed has. */
export type Bag = Map<number, number>;

/** For each candidate that any seed's context covers, the bag of its contexts, and perhaps its hosts. */
export async function readBags(table: DomainTable, withHosts: boolean): Promise<Map<number, Bag>> {
  const { genre, corpus } = table;
  await genre.extract(() => true, true);
  const bags = new Map<number, Bag>();
  const everyEntity = (): boolean => true;
  await corpus.scan((block, query) => {
    genre.mentions(block, query, everyEntity, (entity, { size, ids, kinds }) => {
      const bag = bags.get(entity) ?? new Map<number, number>();
      bags.set(entity, bag);
      const add = (clue: number, count: number): unknown => bag.set(clue, (bag.get(clue) ?? 0) + count);
      for (let at = 0; at < size; at++) if (kinds[at] === Kind.Context) add(ids[at], block.totals[query]);
      for (let click = block.clickStarts[query]; click < block.clickStarts[query + 1]; click++) {
        if (withHosts && block.hosts[click] !== NONE) add(block.hosts[click], block.counts[click]);
      }
    });
  });
  for (const [entity, bag] of bags) if (bag.size === Number(bag.has(UNKNOWN))) bags.delete(entity);
  return bags;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
