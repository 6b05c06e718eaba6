import fc from 'fast-check';
import { Matrix, solve as solveByLibrary } from 'ml-matrix';
import { expect, it } from 'vitest';
import { solve } from './solve.ts';

it('solves a system from its lower triangle', () => {
  // 4·1 + 2·2 = 8 and 2·1 + 3·2 = 8
  const [first, second] = solve(
    [
      [4, NaN],
      [2, 3],
    ],
    [8, 8],
  );
  expect(first).toBeCloseTo(1, 12);
  expect(second).toBeCloseTo(2, 12);
});

it('agrees with ml-matrix', () => {
  const numbers = (length: number) =>
    fc.array(fc.integer({ min: -9, max: 9 }), { minLength: length, maxLength: length });
  const systems = fc
    .integer({ min: 1, max: 40 })
    .chain((size) => fc.tuple(numbers(size * size), numbers(size)));
  const property = fc.property(systems, ([cells, vector]) => {
    const root = Matrix.from1DArray(vector.length, vector.length, cells);
    const matrix = root.mmul(root.transpose()).add(Matrix.eye(vector.length));
    const expected = solveByLibrary(matrix, Matrix.columnVector(vector)).to1DArray();
    solve(matrix.to2DArray(), vector).forEach((value, at) => expect(value).toBeCloseTo(expected[at], 8));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
