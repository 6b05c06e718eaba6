import { expect, it } from 'vitest';
import { similarity } from './vectors.ts';

const bag = (...counts: number[]) => new Map([...counts.entries()].filter(([, count]) => count > 0));

it('is one minus the Jensen-Shannon divergence', () => {
  expect(similarity(bag(1, 3), bag(2, 6), 8)).toBeCloseTo(1);
  expect(similarity(bag(1, 0), bag(0, 1), 1)).toBe(0);
  // H(3/4, 1/4) − (H(1, 0) + H(1/2, 1/2)) / 2 = 0.8113 − 0.5
  expect(similarity(bag(1, 0), bag(1, 1), 2)).toBeCloseTo(1 - 0.3113, 4);
});
