import { expect, it } from 'vitest';
import { MonthlyCounts } from './monthly-counts.ts';

it('sums past a byte and past 32 bits', () => {
  const counts = new MonthlyCounts(3, 2);
  for (const count of [200, 55, 1, 256]) counts.add(0, 1, count);
  for (const count of [2e9, 2e9, 2e9]) counts.add(2, 1, count);
  counts.add(2, 0, 255);
  const rows: number[][] = [];
  counts.forEach((...row) => rows.push(row));
  expect(rows).toEqual([
    [2, 0, 255],
    [0, 1, 512],
    [2, 1, 6e9],
  ]);
});
