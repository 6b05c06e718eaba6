import { dot, sigmoid } from '../model/logistic.ts';
import { solve } from './solve.ts';
import { finish, type Steps } from './steps.ts';

export interface Example {
  x: number[];
  y: 0 | 1;
  weight: number;
}

/** A Gaussian prior on one weight. With a `sign`, the weight may reach 0 but not cross it. */
export interface Prior {
  mean: number;
  variance: number;
  sign?: number;
}

const MAX_ITERATIONS = 50;
const EXAMPLES_PER_STEP = 1000;
const PINNED: Prior = { mean: 0, variance: 1e-12 };

/** The MAP weights of a logistic regression. The priors keep them finite on any data, or none. */
export const fitLogistic = (examples: Example[], priors: Prior[]): number[] =>
  finish(fitInSteps(examples, priors));

export function* fitInSteps(examples: Example[], priors: Prior[]): Steps<number[]> {
  const weights = yield* newtonRaphson(examples, priors);
  const flipped = priors.map(({ sign = 0 }, index) => sign * weights[index] < 0);
  if (!flipped.includes(true)) return weights;
  const pinned = yield* fitInSteps(
    examples,
    priors.map((prior, index) => (flipped[index] ? PINNED : prior)),
  );
  return pinned.map((weight, index) => (flipped[index] ? 0 : weight));
}

function* newtonRaphson(examples: Example[], priors: Prior[]): Steps<number[]> {
  let weights = priors.map(({ mean }) => mean);
  let loss = lossOf(examples, priors, weights);
  for (let count = 0; count < MAX_ITERATIONS; count++) {
    const step = yield* newtonStep(examples, priors, weights);
    const before = { weights, loss };
    // Far from the optimum a whole step can overshoot, so halve it until the loss falls.
    for (let size = 1; size > 1e-6; size /= 2) {
      weights = before.weights.map((weight, index) => weight + size * step[index]);
      yield;
      loss = lossOf(examples, priors, weights);
      if (loss <= before.loss) break;
    }
    if (before.loss - loss < 1e-8) break;
  }
  return weights;
}

function* newtonStep(examples: Example[], priors: Prior[], weights: number[]): Steps<number[]> {
  const gradient = priors.map(({ mean, variance }, index) => (mean - weights[index]) / variance);
  const hessian = priors.map(({ variance }, row) =>
    priors.map((_, column) => (row === column ? 1 / variance : 0)),
  );
  for (let from = 0; from < examples.length; from += EXAMPLES_PER_STEP) {
    addSlopes(examples.slice(from, from + EXAMPLES_PER_STEP), weights, gradient, hessian);
    yield;
  }
  return solve(hessian, gradient);
}

/** Adds the examples' part of the gradient, and of the Hessian's lower triangle. */
function addSlopes(examples: Example[], weights: number[], gradient: number[], hessian: number[][]): void {
  for (const { x, y, weight } of examples) {
    const p = sigmoid(dot(weights, x));
    for (let row = 0; row < x.length; row++) {
      if (x[row] === 0) continue;
      gradient[row] += weight * (y - p) * x[row];
      const curvature = weight * p * (1 - p) * x[row];
      for (let column = 0; column <= row; column++) hessian[row][column] += curvature * x[column];
    }
  }
}

function lossOf(examples: Example[], priors: Prior[], weights: number[]): number {
  let loss = priors.reduce(
    (sum, { mean, variance }, index) => sum + (weights[index] - mean) ** 2 / (2 * variance),
    0,
  );
  for (const { x, y, weight } of examples) {
    const wrongness = (y ? -1 : 1) * dot(weights, x);
    loss += weight * (Math.max(0, wrongness) + Math.log1p(Math.exp(-Math.abs(wrongness))));
  }
  return loss;
}
