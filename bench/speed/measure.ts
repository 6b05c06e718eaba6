import type { Site } from '../../e2e/support/site.ts';
import type { BrowserName } from '../../src/cli/browsers.ts';
import type { Texts } from './texts.ts';

/** What every row is given. */
export interface Bench {
  texts: Texts;
  site: Site;
  rounds: number;
  sizes: number[];
  browsers: BrowserName[];
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Each run's median. The runs take turns, in an order that rotates, so a busy moment costs them alike. */
export async function interleave(
  rounds: number,
  runs: (() => number | Promise<number>)[],
): Promise<number[]> {
  const samples = runs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < runs.length; turn++) {
      const index = (round + turn) % runs.length;
      samples[index].push(await runs[index]());
    }
  }
  return samples.map(median);
}

export function timed(work: () => unknown): () => Promise<number> {
  return async () => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
}
