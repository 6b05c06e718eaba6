import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addToTrace, freshness, traceSum } from './trace.ts';

const traceOf = (days: number[], alpha: number) =>
  days.reduce((trace, day) => addToTrace(trace, alpha, day), 0);

it('gives the freshness that the paper defines', () => {
  // 1 − 0.5² − 0.5³
  expect(freshness(traceOf([20_000, 20_001], 0.5), 0.5, 20_003)).toBeCloseTo(0.625, 9);
  // 1 − 0.7
  expect(freshness(traceOf([20_000], 0.7), 0.7, 20_001)).toBeCloseTo(0.3, 9);
  expect(freshness(0, 0.7, 20_001)).toBe(1);
});

it('keeps freshness at 0 after many searches, or one that lies in the future', () => {
  expect(freshness(traceOf([20_000, 20_000, 20_000], 0.7), 0.7, 20_000)).toBe(0);
  expect(freshness(traceOf([30_000], 0.7), 0.7, 20_000)).toBe(0);
});

it('equals the sum written out, in whatever order the events came', () => {
  const events = fc.array(fc.tuple(fc.integer({ min: 19_000, max: 20_000 }), fc.integer({ min: 1, max: 8 })));
  const property = fc.property(events, fc.constantFrom(0.15, 0.7, 0.99), (list, alpha) => {
    const trace = list.reduce((sum, [day, quarters]) => addToTrace(sum, alpha, day, quarters / 4), 0);
    const expected = list.reduce((sum, [day, quarters]) => sum + (quarters / 4) * alpha ** (20_000 - day), 0);
    expect(traceSum(trace, alpha, 20_000)).toBeCloseTo(expected, 7);
  });
  fc.assert(property, { seed: 1 });
});
