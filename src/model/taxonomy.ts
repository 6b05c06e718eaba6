import type { Tables } from './format.ts';

/** A forest by node: 0 is no node, and a root has parent 0 and depth 1. */
export type NounTree = Pick<Tables, 'nodeParent' | 'nodeDepth'>;

/** Wu and Palmer's similarity: twice the depth of the lowest common ancestor over the sum of both depths. */
export function wuPalmer({ nodeParent, nodeDepth }: NounTree, first: number, second: number): number {
  const depths = nodeDepth[first] + nodeDepth[second];
  let a = first;
  let b = second;
  for (let depth = nodeDepth[a]; depth > nodeDepth[b]; depth--) a = nodeParent[a];
  for (let depth = nodeDepth[b]; depth > nodeDepth[a]; depth--) b = nodeParent[b];
  for (let depth = nodeDepth[a]; depth > 0 && a !== b; depth--) {
    a = nodeParent[a];
    b = nodeParent[b];
  }
  return a === b && a !== 0 ? (2 * nodeDepth[a]) / depths : 0;
}
