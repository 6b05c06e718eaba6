import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitLogistic, type Example } from './regression.ts';

const flat = { mean: 0, variance: 1e9 };
const example = (x: number[], y: 0 | 1, weight = 1): Example => ({ x, y, weight });

it('finds the log odds of a two-by-two table', () => {
  // Without the factor 1 click in 4, with it 2 in 3: the intercept is ln(1/3) and the weight ln(2 / (1/3)).
  const table = [example([1, 0], 1), example([1, 0], 0, 3), example([1, 1], 1, 2), example([1, 1], 0)];
  const [intercept, weight] = fitLogistic(table, [flat, flat]);
  expect(intercept).toBeCloseTo(Math.log(1 / 3), 5);
  expect(weight).toBeCloseTo(Math.log(6), 5);
});

it('balances one click against a Gaussian prior', () => {
  // The root of w = 1 − 1 / (1 + e^−w).
  expect(fitLogistic([example([1], 1)], [{ mean: 0, variance: 1 }])[0]).toBeCloseTo(0.401058, 5);
});

it('returns the prior when there is no data', () => {
  expect(fitLogistic([], [{ mean: 3, variance: 1 }])).toEqual([3]);
});

it('stops a weight at 0 rather than flip its sign', () => {
  const against = [example([1], 0, 100), example([-1], 1, 100)];
  expect(fitLogistic(against, [{ mean: 1, variance: 1 }])[0]).toBeLessThan(0);
  expect(fitLogistic(against, [{ mean: 1, variance: 1, sign: 1 }])).toEqual([0]);
});

it('reaches a finite optimum on any data, separable or of one class', () => {
  const row = fc.tuple(fc.integer({ min: -50, max: 50 }), fc.constantFrom<0 | 1>(0, 1));
  const property = fc.property(fc.array(row), fc.integer({ min: -20, max: 20 }), (rows, mean) => {
    const [weight] = fitLogistic(
      rows.map(([x, y]) => example([x], y)),
      [{ mean, variance: 4 }],
    );
    const slope = rows.reduce(
      (sum, [x, y]) => sum + x * (y - 1 / (1 + Math.exp(-weight * x))),
      (mean - weight) / 4,
    );
    expect(Math.abs(slope)).toBeLessThan(0.01);
  });
  fc.assert(property, { seed: 1 });
});
