import type { Tables } from './format.ts';

/** A forest by node: 0 is no node, and a root has parent 0 and depth 1. */
export type NounTree = Pick<Tables, 'nodeParent' | 'nodeDepth'>;

/** Wu and Palmer's similarity: twice the depth of the lowest common ancestor over the sum of both depths. */
export function wuPalmer({ nodeParent, nodeDepth }: NounTree, first: number, second: number): number {
  const depths = nodeDepth[first] + nodeDepth[second];
  let a = first;
  let b = second;
  for (let steps = 0; a !== b && steps < depths; steps++) {
    if (nodeDepth[a] >= nodeDepth[b]) a = nodeParent[a];
    else b = nodeParent[b];
  }
  return a === b && a !== 0 ? (2 * nodeDepth[a]) / depths : 0;
}
