import { tokenize, type Tokens } from './tokenize.ts';

/** The unit that the engine labels. Ranges are flat lists of start and end offsets, in order. */
export interface Section extends Tokens {
  /** Text that is read for context but never marked: links and headings. */
  muted: number[];
  /** Inline code, which is marked only when the whole of it is a glossary term. */
  code: number[];
}

/** Plain text as a section: none of it is muted or code. */
export function plainSection(text: string): Section {
  const { starts, ends } = tokenize(text);
  return { text, starts, ends, muted: [], code: [] };
}

/** About 2,000 words. */
const SECTION_LENGTH = 12_000;
/** No section is longer. A short remainder joins the section before it, rather than stand without context. */
export const MAX_SECTION_LENGTH = 18_000;

/** Where the section that starts at `start` ends: after a paragraph, else a sentence, else a word. */
export function sectionEnd(text: string, start: number): number {
  if (text.length - start <= MAX_SECTION_LENGTH) return text.length;
  const slack = text.slice(start + SECTION_LENGTH, start + MAX_SECTION_LENGTH);
  const boundary = /\n\s*\n/.exec(slack) ?? /[.!?]\s/.exec(slack) ?? /\s/.exec(slack);
  return start + SECTION_LENGTH + (boundary ? boundary.index + boundary[0].length : 0);
}
