import { Gap } from '../../text/gaps.ts';
import type { Block } from './block.ts';
import { Chains, ROOT } from './chains.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A set of phrases, numbered from 0, that can be found in a query. "GPT-4" and "GPT 4" are one phrase. */
export class PhraseIndex {
  readonly #trie = new Chains();
  readonly #phraseAt: number[] = [];
  readonly #nodeOf: number[] = [];

  constructor(private readonly vocabulary: Vocabulary) {}

  get size(): number {
    return this.#nodeOf.length;
  }

  /** The phrase's number, or -1 if it has no words. */
  add(words: Iterable<number>): number {
    let node = ROOT;
    for (const word of words) {
      for (const part of this.vocabulary.parts[word] ?? [word]) node = this.#trie.add(node, part);
    }
    if (node === ROOT) return -1;
    while (this.#phraseAt.length < this.#trie.size) this.#phraseAt.push(-1);
    if (this.#phraseAt[node] < 0) this.#phraseAt[node] = this.#nodeOf.push(node) - 1;
    return this.#phraseAt[node];
  }

  words(phrase: number): number[] {
    return this.#trie.steps(this.#nodeOf[phrase]);
  }

  /** The other phrases that are a part of this one. */
  within(phrase: number): number[] {
    const words = this.words(phrase);
    const inner: number[] = [];
    for (let start = 0; start < words.length; start++) {
      for (let at = start, node = ROOT; at < words.length; at++) {
        node = this.#trie.find(node, words[at]);
        if (node < 0) break;
        if (this.#phraseAt[node] >= 0 && this.#phraseAt[node] !== phrase) inner.push(this.#phraseAt[node]);
      }
    }
    return inner;
  }

  /** Visits every use of a phrase in a query: by first token, and shorter ones first. `end` is exclusive. */
  match(block: Block, query: number, visit: (phrase: number, start: number, end: number) => void): void {
    const { words, gaps, tokenStarts } = block;
    const last = tokenStarts[query + 1];
    for (let start = tokenStarts[query]; start < last; start++) {
      let node = ROOT;
      for (let at = start; at < last && (at === start || gaps[at] <= Gap.Slash); at++) {
        node = this.#step(node, words[at]);
        if (node < 0) break;
        if (this.#phraseAt[node] >= 0) visit(this.#phraseAt[node], start, at + 1);
      }
    }
  }

  #step(from: number, word: number): number {
    if (!this.vocabulary.hasParts[word]) return this.#trie.find(from, word);
    const parts = this.vocabulary.parts[word]!;
    let node = this.#trie.find(from, parts[0]);
    for (let at = 1; at < parts.length && node >= 0; at++) node = this.#trie.find(node, parts[at]);
    return node;
  }
}
