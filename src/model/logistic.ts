export const sigmoid = (z: number): number => 1 / (1 + Math.exp(-z));
export const logit = (p: number): number => Math.log(p / (1 - p));

/** `weights` may be the longer. */
export function dot(weights: number[], x: number[]): number {
  let sum = 0;
  for (let index = 0; index < x.length; index++) sum += weights[index] * x[index];
  return sum;
}
