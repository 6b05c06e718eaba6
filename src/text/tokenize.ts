import {
  codeAt,
  isApostrophe,
  isDigit,
  isHyphen,
  isInvisible,
  isLetter,
  isLetterOrDigit,
  isLower,
  isUpper,
} from './characters.ts';

/**
 * A text and its words: token `i` is `text.slice(starts[i], ends[i])`.
 * Flat arrays, because an object for each token costs more than all the rest of the engine.
 */
export interface Tokens {
  text: string;
  starts: number[];
  ends: number[];
}

const SPACE = 0x20;
const PLUS = 0x2b;
const COMMA = 0x2c;
const DOT = 0x2e;
const LOWER_A = 0x61;
const LOWER_Z = 0x7a;
const NUMBER_BEFORE_UNIT = /\d{1,15}(?:[.,]\d{1,9}){0,4}(?=(?:[a-zA-Zµμ]{2,5}|[WV])(?![\w'’]))/y;
const REST_OF_ADDRESS = /:\/\/[^\s<>"]*[\w/]/y;

/** Filled anew by each call, which copies out what it used. Growing new lists would allocate three times as much. */
const starts: number[] = [];
const ends: number[] = [];

export function tokenize(text: string): Tokens {
  let count = 0;
  const { length } = text;
  for (let at = 0; at < length; at++) {
    const first = text.charCodeAt(at);
    const isPlain = first >= LOWER_A && first <= LOWER_Z;
    if (!isPlain && !isLetterOrDigit(first) && !(first === DOT && opensDotName(text, at))) continue;
    const start = at;
    // Most words are small letters up to a space, and need no other test.
    let code;
    do code = ++at < length ? text.charCodeAt(at) : SPACE;
    while (code >= LOWER_A && code <= LOWER_Z);
    if (!isPlain && isDigit(first))
      at = matchEnd(NUMBER_BEFORE_UNIT, text, start) || wordEnd(text, start, at);
    else if (code !== SPACE) at = wordEnd(text, start, at);
    starts[count] = start;
    ends[count++] = at;
    // What ended the word is read again, unless it is a space.
    if (code !== SPACE || isDigit(first)) at--;
  }
  return { text, starts: starts.slice(0, count), ends: ends.slice(0, count) };
}

export function tokenText({ text, starts, ends }: Tokens, first: number, last: number = first): string {
  return text.slice(starts[first], ends[last]);
}

function matchEnd(sticky: RegExp, text: string, at: number): number {
  sticky.lastIndex = at;
  return sticky.test(text) ? sticky.lastIndex : 0;
}

/** ".NET" and ".env", but not the end of a sentence or of an ellipsis. */
function opensDotName(text: string, at: number): boolean {
  return isLetter(codeAt(text, at + 1)) && (at === 0 || /[\s("“/*`]/.test(text[at - 1]));
}

/** The end of the word that runs from `start` to `from` at least. */
function wordEnd(text: string, start: number, from: number): number {
  for (let at = from; ;) {
    let code = codeAt(text, at);
    while (isLetterOrDigit(code)) code = codeAt(text, ++at);
    if (code === SPACE || ((code === COMMA || code === DOT) && codeAt(text, at + 1) === SPACE)) return at;
    let next = at + 1;
    if (isInvisible(code)) while (isInvisible(codeAt(text, next))) next++;
    if (isLetterOrDigit(codeAt(text, next)) && joins(text, start, at)) at = next;
    else return suffixEnd(text, start, at);
  }
}

/** Whether the character at `at`, which a letter or digit follows, belongs to the word from `start`. */
function joins(text: string, start: number, at: number): boolean {
  const code = codeAt(text, at);
  const before = codeAt(text, at - 1);
  const after = codeAt(text, at + 1);
  const oneLetterFollows = isLetter(after) && !/[\w+#]/.test(text.charAt(at + 2));
  const versionFollows = isDigit(after) && !isDigit(codeAt(text, start));
  if (isHyphen(code)) {
    // "GPT-4", "USB-C" and "Wi-Fi" are names; "Rust-based" is two words.
    if (versionFollows || (oneLetterFollows && isUpper(after))) return true;
    return at - start === 2 && /^[a-z]i-?[a-z]i\b/i.test(text.slice(start, at) + text.slice(at + 1, at + 4));
  }
  if (isApostrophe(code)) return isLetter(after);
  switch (text[at]) {
    case '.': // "Node.js" and "3.12", but not a "full stop.With no space"
      return !(isUpper(after) && isLower(codeAt(text, at + 2)));
    case '/': // "HTTP/2", "I/O" and "GB/s", but not "read/write"
      return versionFollows || (oneLetterFollows && (at - start === 1 || isLower(after)));
    case '&':
      return isUpper(before) && isUpper(after);
    case ',':
      return isDigit(codeAt(text, start)) && isDigit(before) && /^\d{3}\b/.test(text.slice(at + 1, at + 5));
    case '_':
    case '@':
      return true;
    default:
      return isInvisible(code);
  }
}

/** Takes in what ends "C++", "C++20", "C#", "A*" and a web address. */
function suffixEnd(text: string, start: number, at: number): number {
  if (text[at] === ':') return matchEnd(REST_OF_ADDRESS, text, at) || at;
  if (isDigit(codeAt(text, start))) return at;
  if (codeAt(text, at) === PLUS && codeAt(text, at + 1) === PLUS) {
    let end = at + 2;
    while (isDigit(codeAt(text, end))) end++;
    return end;
  }
  const isInitial = at - start === 1 && isLetter(codeAt(text, start));
  const isSign = text[at] === '+' || (isInitial && (text[at] === '#' || text[at] === '*'));
  return isSign && !isLetterOrDigit(codeAt(text, at + 1)) ? at + 1 : at;
}
