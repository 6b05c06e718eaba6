import { Gap, gapBefore } from '../../text/gaps.ts';
import { withoutPossessive, wordKey } from '../../text/key.ts';
import { tokenize } from '../../text/tokenize.ts';
import { PairTable } from './pair-table.ts';
import { STOP_WORDS } from './stop-words.ts';

/** Numbers the tokens of a log twice over: a form is a spelling ("APIs"), and a word is its key ("api"). */
export class Vocabulary {
  readonly spellings: string[] = [];
  readonly wordOf: number[] = [];
  readonly keys: string[] = [];
  readonly isStop: boolean[] = [];
  readonly isNumber: boolean[] = [];
  /** For a key such as "gpt 4", the words that it is made of. */
  readonly parts: (number[] | null)[] = [];
  /** By two hashes of the spelling, which spares making a string of every token. */
  readonly #forms = new PairTable();
  readonly #words = new Map<string, number>();
  readonly #stopWords = new Map<string, number>();

  constructor(readonly headlines: boolean) {}

  /** Appends a text's forms and the gap before each. In a query, case and punctuation mean nothing. */
  encode(text: string, forms: number[], gaps: number[]): void {
    const isShouted = this.headlines && text.length > 20 && text === text.toUpperCase();
    const tokens = tokenize(isShouted ? text.toLowerCase() : text);
    for (let index = 0; index < tokens.starts.length; index++) {
      const gap = gapBefore(tokens, index);
      forms.push(this.#form(tokens.text, tokens.starts[index], tokens.ends[index]));
      gaps.push(this.headlines || index === 0 || gap <= Gap.Slash ? gap : Gap.Space);
    }
  }

  /** The words of a term, such as a seed. */
  words(term: string): number[] {
    const forms: number[] = [];
    this.encode(this.headlines ? term : term.toLowerCase(), forms, []);
    return forms.map((form) => this.wordOf[form]);
  }

  #form(text: string, start: number, end: number): number {
    let first = 0x811c9dc5;
    let second = end - start;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      first = Math.imul(first ^ code, 0x01000193);
      second = Math.imul((second ^ (second >>> 13)) + code, 0x5bd1e995);
    }
    const form = this.#forms.add(first, second);
    if (form === this.spellings.length) {
      // A copy, because a slice of a string keeps all of it alive.
      this.spellings.push(Buffer.from(text.slice(start, end)).toString());
      this.wordOf.push(this.#word(this.spellings[form]));
    }
    return form;
  }

  /** "IT" and "WHO" are words of their own, apart from the stop words "it" and "who". */
  #word(spelling: string): number {
    const key = wordKey(spelling);
    const bare = withoutPossessive(spelling).replace('’', "'");
    const isStop = STOP_WORDS.has(bare.toLowerCase()) && !/^[A-Z]{2}/.test(bare);
    const known = isStop ? this.#stopWords : this.#words;
    let word = known.get(key);
    if (word !== undefined) return word;
    const parts = key.includes(' ') ? key.split(' ').map((part) => this.#word(part)) : null;
    word = this.keys.push(key) - 1;
    this.isStop.push(isStop);
    this.isNumber.push(/^v?\d[\d.,]*$/.test(key));
    this.parts.push(parts);
    known.set(key, word);
    return word;
  }
}
