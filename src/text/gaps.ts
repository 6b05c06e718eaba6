import { isHyphen } from './characters.ts';
import type { Tokens } from './tokenize.ts';

/** What stands between two tokens, from the tightest to the widest. A phrase may span up to `Slash`. */
export enum Gap {
  None,
  Hyphen,
  Space,
  Slash,
  Pause,
  Sentence,
  Paragraph,
}

const ABBREVIATION = /(?:\b(?:e\.g|i\.e|vs|cf|al|Mrs?|Ms|Dr|Prof|St|Inc|Fig)|\b[A-Z])$/;

const LONGEST_ABBREVIATION = 4;

/** The gap before token `index`. A blank line divides paragraphs; a single line break is a space. */
export function gapBefore({ text, starts, ends }: Tokens, index: number): Gap {
  if (index === 0 || index >= starts.length) return Gap.Paragraph;
  const from = ends[index - 1];
  const length = starts[index] - from;
  if (length === 0) return Gap.None;
  if (length === 1) {
    const code = text.charCodeAt(from);
    if (code === 0x20) return Gap.Space;
    if (isHyphen(code)) return Gap.Hyphen;
    if (code === 0x2f) return Gap.Slash;
    // An en dash joins two names: "Diffie–Hellman".
    if (code === 0x2013) return Gap.Hyphen;
  }
  if (length === 2 && text.charCodeAt(from) === 0x2c) return Gap.Pause;
  const isFullStop = length === 2 && text.charCodeAt(from) === 0x2e && text.charCodeAt(from + 1) === 0x20;
  if (isFullStop && from - starts[index - 1] > LONGEST_ABBREVIATION) return Gap.Sentence;
  return rareGap(text, from, from + length);
}

function rareGap(text: string, from: number, to: number): Gap {
  const gap = text.slice(from, to);
  if (/\n[^\S\n]*\n/.test(gap)) return Gap.Paragraph;
  if (/^['’]?\s+$/.test(gap)) return Gap.Space;
  if (!/[.!?]/.test(gap)) return Gap.Pause;
  const isAbbreviation =
    gap[0] === '.' && ABBREVIATION.test(text.slice(Math.max(0, from - LONGEST_ABBREVIATION - 1), from));
  return isAbbreviation ? Gap.Pause : Gap.Sentence;
}
