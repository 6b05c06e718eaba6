import type { Seed } from '../../src/mine/input/seeds.ts';
import { mine } from '../../src/mine/mine.ts';
import type { Tables } from '../../src/mine/tables.ts';
import { writeChart } from './chart.ts';
import { printTable } from './print.ts';

const ROUNDS = [1, 2, 3, 4, 5];

/**
 * EI's figure 5: given three in five of the seeds, the share of the others that has joined the seeds of a
 * right domain after each round. Beside it, the share that is listed there at all.
 */
export async function recallByRound(log: string, all: Seed[]): Promise<void> {
  const names = [...new Set(all.map(({ entity }) => entity))];
  const hidden = new Set(names.filter((_, index) => index % 5 >= 3));
  const seeds = all.filter(({ entity }) => !hidden.has(entity));
  const recall = (entities: Tables['entities']): number => {
    const found = new Set(entities.map(({ domain, entity }) => `${domain} ${entity}`));
    const right = all.filter(({ domain, entity }) => hidden.has(entity) && found.has(`${domain} ${entity}`));
    return new Set(right.map(({ entity }) => entity)).size / hidden.size;
  };
  const lines: Record<string, number[]> = { Joined: [], Listed: [] };
  for (const rounds of ROUNDS) {
    // Those that do not join have the number of the last round, hence one more.
    const { entities } = await mine([log], { seeds, rounds: rounds + 1 });
    lines.Joined.push(recall(entities.filter(({ round }) => round <= rounds)));
    lines.Listed.push(recall(entities));
  }
  printTable(
    [
      `Recall from ${names.length - hidden.size} of ${names.length} seeds`,
      ...ROUNDS.map((round) => `Round ${round}`),
    ],
    Object.entries(lines).map(([name, values]) => [name, ...values.map((value) => value.toFixed(2))]),
  );
  writeChart('docs/mining/recall.svg', 'Round', [{ title: 'Recall (synthetic log)', xs: ROUNDS, lines }]);
}
