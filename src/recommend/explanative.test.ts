import { expect, it } from 'vitest';
import { builtModel } from '../cli/built.ts';
import { readPassage } from '../model/passage.ts';
import { tokenize } from '../text/tokenize.ts';
import { explanativeScore } from './explanative.ts';

const built = builtModel();
// Nodes 3 and 4 hang under 2, and 2 and 5 under the root.
const tree = { nodeParent: Uint16Array.of(0, 0, 1, 2, 2, 1), nodeDepth: Uint8Array.of(0, 1, 2, 3, 3, 2) };
const model = { ...built, tables: { ...built.tables, ...tree } };
const passage = readPassage(built, tokenize('term near far. term near.'));
const nodes = Uint16Array.of(3, 4, 5, 3, 4);
const use = (at: number) => ({ first: at, last: at });

it('is the mean of 1/dist over the entities of the same sentence', () => {
  // Similarities of 2·2/(3+3) and 2·1/(3+2).
  expect(explanativeScore(model, passage, nodes, [use(0)])).toBeCloseTo((2 / 3 + 2 / 5) / 2, 9);
});

it('takes the best use', () => {
  expect(explanativeScore(model, passage, nodes, [use(0), use(3)])).toBeCloseTo(2 / 3, 9);
});
