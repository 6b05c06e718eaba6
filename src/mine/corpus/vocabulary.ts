import { Gap, gapBefore } from '../../text/gaps.ts';
import { withoutPossessive, wordKey } from '../../text/key.ts';
import { tokenize } from '../../text/tokenize.ts';
import type { TokenColumns } from './block.ts';
import { grown } from './grown.ts';
import { PairTable } from './pair-table.ts';
import { STOP_WORDS } from './stop-words.ts';

const unshouted = (line: string): string => (line === line.toUpperCase() ? line.toLowerCase() : line);

/** Numbers the tokens of a log twice over: a form is a spelling ("APIs"), and a word is its key ("api"). */
export class Vocabulary {
  readonly spellings: string[] = [];
  readonly wordOf: number[] = [];
  readonly keys: string[] = [];
  readonly isStop: boolean[] = [];
  readonly isNumber: boolean[] = [];
  /** For a key such as "gpt 4", the words that it is made of. */
  readonly parts: (number[] | null)[] = [];
  /** The same as yes or no, which is small enough to stay in the processor's cache through a scan. */
  hasParts = new Uint8Array(1024);
  /** By two hashes of the spelling, which spares making a string of every token. */
  readonly #forms = new PairTable();
  readonly #words = new Map<string, number>();
  readonly #stopWords = new Map<string, number>();

  constructor(readonly headlines: boolean) {}

  /** The tokens of queries that each end in a line feed. In a query, case and punctuation mean nothing. */
  encode(lines: string): TokenColumns {
    const tokens = tokenize(this.headlines ? lines.replace(/[^\n]{21,}/g, unshouted) : lines);
    const { text, starts, ends } = tokens;
    const forms = new Int32Array(starts.length);
    const words = new Int32Array(starts.length);
    const gaps = new Uint8Array(starts.length);
    const tokenStarts = [0];
    for (let end = text.indexOf('\n'), at = 0; end >= 0; end = text.indexOf('\n', end + 1)) {
      for (const first = at; at < starts.length && starts[at] < end; at++) {
        const gap = at === first ? Gap.Paragraph : gapBefore(tokens, at);
        gaps[at] = this.headlines || at === first || gap <= Gap.Slash ? gap : Gap.Space;
      }
      tokenStarts.push(at);
    }
    for (let at = 0; at < forms.length; at++) forms[at] = this.#form(text, starts[at], ends[at]);
    for (let at = 0; at < forms.length; at++) words[at] = this.wordOf[forms[at]];
    return { tokenStarts: Int32Array.from(tokenStarts), forms, words, gaps };
  }

  /** The words of a term, such as a seed. */
  words(term: string): number[] {
    return [...this.encode(this.headlines ? term : term.toLowerCase()).words];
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
    this.hasParts = grown(this.hasParts, word + 1);
    this.hasParts[word] = Number(parts !== null);
    known.set(key, word);
    return word;
  }
}
