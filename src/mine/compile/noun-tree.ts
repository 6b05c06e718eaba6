import type { NounTree } from '../../model/taxonomy.ts';
import type { Synset } from './wordnet.ts';

/** Collects the part of WordNet's noun tree that the model needs, and hangs the glossary's senses in it. */
export class NounTreeBuilder {
  private readonly nodes = new Map<Synset | string, number>();
  private readonly parents = [0];
  private readonly depths = [0];

  synsetNode(synset: Synset): number {
    return this.nodes.get(synset) ?? this.add(synset, synset.parent ? this.synsetNode(synset.parent) : 0);
  }

  /** A node of our own, which `name` identifies. */
  childNode(name: string, parent: number): number {
    return this.nodes.get(name) ?? this.add(name, parent);
  }

  tables(): NounTree {
    if (this.parents.length > 2 ** 16) throw new Error('The noun tree has outgrown its 16-bit node numbers.');
    return { nodeParent: Uint16Array.from(this.parents), nodeDepth: Uint8Array.from(this.depths) };
  }

  private add(id: Synset | string, parent: number): number {
    this.nodes.set(id, this.parents.length);
    this.depths.push(this.depths[parent] + 1);
    return this.parents.push(parent) - 1;
  }
}
