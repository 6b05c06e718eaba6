import { expect, it } from 'vitest';
import { type Example, Softmax } from './softmax.ts';

const having = (...ids: number[]) => ({ ids, values: ids.map(() => 1 / Math.sqrt(ids.length)) });

it('lets one telling feature outvote several that only come together', () => {
  // Features 0 to 3 mostly mean class 0, but never beside feature 4.
  const examples = [
    ...Array<Example>(30).fill({ features: having(0, 1, 2, 3), classes: [0] }),
    ...Array<Example>(10).fill({ features: having(0, 1, 2, 3, 4), classes: [1] }),
    ...Array<Example>(30).fill({ features: having(5), classes: [1] }),
  ];
  const classifier = new Softmax(7, 2, examples);
  expect(classifier.logits(having(0, 1, 2, 3))[0]).toBeGreaterThan(0);
  expect(classifier.logits(having(0, 1, 2, 3, 4))[1]).toBeGreaterThan(0);
  expect(classifier.logits(having(6))).toEqual([0, 0]);
});
