import { withoutPossessive } from '../../text/key.ts';
import type { Block } from '../corpus/block.ts';
import { Chains, ROOT } from '../corpus/chains.ts';
import { grown } from '../corpus/grown.ts';
import type { Vocabulary } from '../corpus/vocabulary.ts';

/** How each gap that a phrase may span is written. */
const GAPS = ['', '-', ' ', '/'];

/** Finds each phrase's most frequent spelling, without making a string of every use. */
export class Spellings {
  /** Chains of tokens, each a form with the gap before it. */
  readonly #chains = new Chains();
  #uses = new Float64Array(0);
  readonly #best: Int32Array;

  constructor(
    private readonly vocabulary: Vocabulary,
    phrases: number,
  ) {
    this.#best = new Int32Array(phrases).fill(-1);
  }

  add(phrase: number, { forms, gaps }: Block, start: number, end: number, count: number): void {
    let chain = ROOT;
    for (let at = start; at < end; at++) {
      const token = forms[at] * GAPS.length + (at === start ? 0 : gaps[at]);
      chain = this.#chains.add(chain, token);
    }
    if (chain >= this.#uses.length) this.#uses = grown(this.#uses, chain + 1);
    this.#uses[chain] += count;
    const best = this.#best[phrase];
    if (chain === best) return;
    const lead = best < 0 ? 1 : this.#uses[chain] - this.#uses[best];
    if (lead > 0 || (lead === 0 && this.#text(chain) < this.#text(best))) this.#best[phrase] = chain;
  }

  best(phrase: number): string {
    return withoutPossessive(this.#text(this.#best[phrase])).normalize();
  }

  #text(chain: number): string {
    return this.#chains
      .steps(chain)
      .map((token) => GAPS[token % GAPS.length] + this.vocabulary.spellings[Math.floor(token / GAPS.length)])
      .join('');
  }
}
