import { UNKNOWN } from '../../src/mine/entities/clues.ts';
import type { DomainTable } from '../../src/mine/entities/domain-table.ts';
import type { Ranking } from '../../src/mine/entities/method.ts';
import { type Bag, readBags, sum } from './documents.ts';

/** NEQ (Pasca 2007): a candidate ranks by how like its vector of contexts is to that of all the seeds. */
export async function rankByVectors(table: DomainTable): Promise<Ranking> {
  const bags = await readBags(table, false);
  const candidates = table.seeds.map((seeds) => {
    const reference: Bag = new Map();
    for (const seed of seeds) {
      for (const [context, count] of bags.get(seed) ?? [])
        reference.set(context, (reference.get(context) ?? 0) + count);
    }
    reference.delete(UNKNOWN);
    const size = sum(reference.values());
    return [...bags]
      .map(([entity, bag]) => ({ entity, score: similarity(bag, reference, size), isSure: false }))
      .filter(({ score }) => score > 0);
  });
  return { candidates, contexts: table.seeds.map(() => []) };
}

/** One minus the Jensen-Shannon divergence in bits, to which only shared contexts add anything. */
export function similarity(bag: Bag, reference: Bag, referenceSize: number): number {
  const size = sum(bag.values());
  let shared = 0;
  for (const [context, count] of bag) {
    const [p, q] = [count / size, (reference.get(context) ?? 0) / referenceSize];
    if (q > 0) shared += (p * Math.log2(1 + q / p) + q * Math.log2(1 + p / q)) / 2;
  }
  return shared;
}
