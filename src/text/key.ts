import { isLower, isUpper } from './characters.ts';
import { tokenize, tokenText } from './tokenize.ts';

/** `exact` keeps letter case in a key, so that `LoRA` is not `LoRa` and `IT` is not `it`. */
export type CaseRule = 'any' | 'exact';

const PLAIN = /^[a-zA-Z0-9]*$/;
const UNSEEN = /[\u0300-\u036f]|[\u00ad\u200b-\u200d\u2060\ufeff]/g;
const POSSESSIVE = /['’]s$/i;
const NOT_PLURAL = /(?:ss|us|is|\.js|\/s|^[^aeiouy]*s|^(?:news|series|bias|alias|canvas|lens|chaos))$/i;
const ENDS_IN_E = /(?:cache|niche|ache|cookie|movie|selfie|zombie|newbie|rookie|indie|^.ie)s$/i;

/** The one key of a term: its words' keys, joined by spaces. "Zero-days" and "zero day" share one. */
export function termKey(term: string, rule: CaseRule = 'any'): string {
  const tokens = tokenize(term);
  return tokens.starts.map((_, index) => wordKey(tokenText(tokens, index), rule)).join(' ');
}

/** The key of one token: without accents, possessive or plural, and with spaces for its hyphens. */
export function wordKey(token: string, rule: CaseRule = 'any'): string {
  const word = singular(PLAIN.test(token) ? token : plainSpelling(token));
  return rule === 'exact' ? word : word.toLowerCase();
}

export function withoutPossessive(token: string): string {
  return token.replace(POSSESSIVE, '');
}

/** The key without a version at its end ("gpt 7", "ddr7", "http/4"), or null if it has none. */
export function familyKey(key: string): string | null {
  return /^(.*?[a-z+#]{2})(?:[ /]v?)?\d[\d. ]{0,7}[a-z]{0,2}$/.exec(key)?.[1] ?? null;
}

function plainSpelling(token: string): string {
  return withoutPossessive(token.normalize('NFKD').replace(UNSEEN, ''))
    .replaceAll('’', "'")
    .replace(/[-\u2010]/g, ' ');
}

/** Regular plurals only. The model lists the others ("indices") as spellings of their terms. */
function singular(word: string): string {
  const last = word.length - 1;
  if (last < 2 || word.charCodeAt(last) !== 0x73) return word;
  const before = word.charCodeAt(last - 1);
  if (isUpper(before)) return word.slice(0, -1);
  if (last < 3 || !isLower(before) || NOT_PLURAL.test(word)) return word;
  if (ENDS_IN_E.test(word)) return word.slice(0, -1);
  if (word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ch|sh|x|ss|zz)es$/.test(word) ? -2 : -1);
}
