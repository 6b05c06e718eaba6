import { Gap, gapBefore } from '../../text/gaps.ts';
import { withoutPossessive, wordKey } from '../../text/key.ts';
import { tokenize, tokenText } from '../../text/tokenize.ts';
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
  readonly #forms = new Map<string, number>();
  readonly #words = new Map<string, number>();
  readonly #stopWords = new Map<string, number>();

  constructor(readonly headlines: boolean) {}

  /** Appends a text's forms and the gap before each. In a query, case and punctuation mean nothing. */
  encode(text: string, forms: number[], gaps: number[]): void {
    const tokens = tokenize(text);
    const isShouted = this.headlines && text.length > 20 && text === text.toUpperCase();
    for (let index = 0; index < tokens.starts.length; index++) {
      const spelling = tokenText(tokens, index);
      const gap = gapBefore(tokens, index);
      forms.push(this.#form(isShouted ? spelling.toLowerCase() : spelling));
      gaps.push(this.headlines || index === 0 || gap <= Gap.Slash ? gap : Gap.Space);
    }
  }

  /** The words of a term, such as a seed. */
  words(term: string): number[] {
    const forms: number[] = [];
    this.encode(this.headlines ? term : term.toLowerCase(), forms, []);
    return forms.map((form) => this.wordOf[form]);
  }

  #form(spelling: string): number {
    let form = this.#forms.get(spelling);
    if (form !== undefined) return form;
    // A copy, because a slice of a string keeps all of it alive.
    const copy = Buffer.from(spelling).toString();
    form = this.spellings.push(copy) - 1;
    this.#forms.set(copy, form);
    this.wordOf.push(this.#word(copy));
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
