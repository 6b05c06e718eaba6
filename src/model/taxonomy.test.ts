import { expect, it } from 'vitest';
import { wuPalmer } from './taxonomy.ts';

// 1 ─┬─ 2 ─┬─ 4 ── 6      7 is a root of its own
//    └─ 3  └─ 5
const tree = {
  nodeParent: Uint16Array.of(0, 0, 1, 1, 2, 2, 4, 0),
  nodeDepth: Uint8Array.of(0, 1, 2, 2, 3, 3, 4, 1),
};

it.each([
  [4, 5, (2 * 2) / (3 + 3)],
  [6, 3, (2 * 1) / (4 + 2)],
  [2, 6, (2 * 2) / (2 + 4)],
  [6, 6, 1],
  [6, 7, 0],
  [0, 0, 0],
])('gives nodes %i and %i a similarity of %f', (a, b, expected) => {
  expect([wuPalmer(tree, a, b), wuPalmer(tree, b, a)]).toEqual([expected, expected]);
});
