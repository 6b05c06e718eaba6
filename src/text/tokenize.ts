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

const DOT = 0x2e;
const PLUS = 0x2b;
const NUMBER_BEFORE_UNIT = /\d{1,15}(?:[.,]\d{1,9}){0,4}(?=(?:[a-zA-Zµμ]{2,5}|[WV])(?![\w'’]))/y;
const REST_OF_ADDRESS = /:\/\/[^\s<>"]*[\w/]/y;

export function tokenize(text: string): Tokens {
  const starts: number[] = [];
  const ends: number[] = [];
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    if (code === 0x20) at++;
    else if (isLetterOrDigit(code) || (code === DOT && opensDotName(text, at))) {
      starts.push(at);
      at = (isDigit(code) && matchEnd(NUMBER_BEFORE_UNIT, text, at)) || wordEnd(text, at);
      ends.push(at);
    } else at++;
  }
  return { text, starts, ends };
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

function wordEnd(text: string, start: number): number {
  let at = start + 1;
  for (;;) {
    let code = codeAt(text, at);
    while (isLetterOrDigit(code)) code = codeAt(text, ++at);
    if (code === 0x20) return at;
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
