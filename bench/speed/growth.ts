import { median } from './measure.ts';
import type { Result } from './result.ts';

/** Figures by name. A name that ends in "memory" is in megabytes, and the others are in milliseconds. */
export type Figures = Record<string, number>;

/** Measures at `small` and at ten times that, in turns. Each figure may grow 11 times. */
export async function* tenfold(
  rounds: number,
  small: number,
  things: string,
  measure: (count: number) => Promise<Figures>,
): AsyncGenerator<Result> {
  const [few, many]: Figures[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    few.push(await measure(small));
    many.push(await measure(10 * small));
  }
  for (const name of Object.keys(few[0])) {
    yield {
      what: `${name}, ${(10 * small).toLocaleString('en')} ${things}`,
      unit: name.endsWith('memory') ? 'MB' : 'ms',
      ours: median(many.map((figures) => figures[name])),
      yardstick: median(few.map((figures) => figures[name])),
      against: `with ${small.toLocaleString('en')}`,
      target: { atMost: 11 },
    };
  }
}
