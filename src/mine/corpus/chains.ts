import { grown } from './grown.ts';
import { PairTable } from './pair-table.ts';

/** The chain of no steps. */
export const ROOT = -1;

/** A trie: numbers sequences of small integers, each as the chain before it and one more step. */
export class Chains {
  readonly #table = new PairTable();
  /** The chains of one step again, plus one. Most look-ups are of these, and an array is faster. */
  #firstSteps = new Int32Array(0);
  /** By chain, a bit for each step that follows it, modulo 32. Most look-ups fail, and these rule them out. */
  #followers = new Int32Array(0);

  get size(): number {
    return this.#table.size;
  }

  /** The longer chain's number, or -1. */
  find(chain: number, step: number): number {
    if (chain === ROOT) return step < this.#firstSteps.length ? this.#firstSteps[step] - 1 : -1;
    const mayFollow = chain < this.#followers.length && this.#followers[chain] & (1 << step);
    return mayFollow ? this.#table.find(chain, step) : -1;
  }

  add(chain: number, step: number): number {
    if (chain === ROOT) {
      if (step >= this.#firstSteps.length) this.#firstSteps = grown(this.#firstSteps, step + 1);
      return (this.#firstSteps[step] ||= this.#table.add(ROOT, step) + 1) - 1;
    }
    if (chain >= this.#followers.length) this.#followers = grown(this.#followers, chain + 1);
    this.#followers[chain] |= 1 << step;
    return this.#table.add(chain, step);
  }

  steps(chain: number): number[] {
    const steps = [];
    for (let at = chain; at !== ROOT; at = this.#table.first(at)) steps.push(this.#table.second(at));
    return steps.reverse();
  }
}
