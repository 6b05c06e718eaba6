import { Gap } from '../../text/gaps.ts';
import type { Block } from '../corpus/block.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { PhraseIndex } from '../corpus/phrase-index.ts';

const Case = { Lower: 0, Capital: 1, Mixed: 2, Digits: 3 } as const;
/** What one use says about a phrase. A capital says nothing in Title Case or at the start of a sentence. */
const Use = { Common: -1, Unclear: 0, Name: 1 } as const;

function caseOf(spelling: string): number {
  if (/^\p{Lu}\p{Ll}*(?:['’]s)?$/u.test(spelling)) return Case.Capital;
  if (/\p{Lu}/u.test(spelling)) return Case.Mixed;
  return /^\d/.test(spelling) ? Case.Digits : Case.Lower;
}

/** Learns from letter case which phrases of the headlines are names, and tells "Scheme" from a scheme. */
export class Names {
  readonly #cases: number[];
  readonly #asName: Float32Array;
  readonly #asCommon: Float32Array;

  private constructor(
    private readonly corpus: Corpus,
    phrases: number,
  ) {
    this.#cases = corpus.vocabulary.spellings.map(caseOf);
    this.#asName = new Float32Array(phrases);
    this.#asCommon = new Float32Array(phrases);
  }

  static async learn(corpus: Corpus, index: PhraseIndex): Promise<Names> {
    const names = new Names(corpus, index.size);
    await corpus.scan((block, query) => {
      const isTitle = names.isTitleCase(block, query);
      index.match(block, query, (phrase, start, end) => {
        const use = names.#use(block, start, end, isTitle);
        if (use === Use.Name) names.#asName[phrase]++;
        if (use === Use.Common) names.#asCommon[phrase]++;
      });
    });
    return names;
  }

  /** The share of a phrase's telling uses in which it is a name; one half if it has none. */
  share(phrase: number): number {
    return (this.#asName[phrase] + 0.5) / (this.#asName[phrase] + this.#asCommon[phrase] + 1);
  }

  isName(phrase: number): boolean {
    return this.share(phrase) > (this.#asName[phrase] >= 5 ? 0.3 : 0.5);
  }

  /** Whether this use of a name is more likely the everyday word that is spelled the same. */
  isNamesake(phrase: number, block: Block, start: number, end: number, isTitle: boolean): boolean {
    const share = this.share(phrase);
    if (share >= 0.8 || !this.isName(phrase)) return false;
    return this.#use(block, start, end, isTitle) < (share < 0.5 ? Use.Name : Use.Unclear);
  }

  isTitleCase({ tokenStarts, forms, words }: Block, query: number): boolean {
    const { isStop, keys } = this.corpus.vocabulary;
    for (let at = tokenStarts[query]; at < tokenStarts[query + 1]; at++) {
      if (this.#cases[forms[at]] === Case.Lower && !isStop[words[at]] && keys[words[at]].length > 2)
        return false;
    }
    return true;
  }

  #use({ forms, words, gaps }: Block, start: number, end: number, isTitle: boolean): number {
    for (let at = start; at < end; at++) {
      if (this.#cases[forms[at]] === Case.Lower && !this.corpus.vocabulary.isStop[words[at]])
        return Use.Common;
    }
    if (end - start > 1) return isTitle ? Use.Unclear : Use.Name;
    if (this.#cases[forms[start]] === Case.Mixed) return Use.Name;
    return isTitle || gaps[start] >= Gap.Sentence ? Use.Unclear : Use.Name;
  }
}
