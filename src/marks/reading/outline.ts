import type { Block } from './block.ts';
import { parentOf } from './elements.ts';
import { Walk, type Outline } from './walk.ts';

/** Reads pages, and remembers each paragraph until it is told of a change there. */
export class Outliner {
  #known = new WeakMap<Node, Block>();

  forget(changed?: Node): void {
    if (!changed) this.#known = new WeakMap();
    const start = changed instanceof ShadowRoot ? changed.host : (changed as Element | undefined);
    for (let node = start ?? null; node; node = parentOf(node)) this.#known.delete(node);
  }

  /** With `readsCode`, a `<pre>` counts as prose, as it does in a text file or an RFC. */
  read(root: Element, readsCode: boolean): Generator<void, Outline> {
    return new Walk(this.#known, readsCode).steps(root);
  }
}
