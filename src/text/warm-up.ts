import { findAcronyms } from './acronyms.ts';
import { definitionAt } from './definitions.ts';
import { termKey } from './key.ts';

const SAMPLE =
  "A term is a word that we use. Terms are, we say, caches. It's a term, a short word for things, in plain texts (PT), TX (the extra) and a long word called term. AB: a bit";

/** Has the JavaScript engine compile the patterns, a fifth of the first section's time. It needs no model. */
export function compilePatterns(): void {
  // A pattern is compiled for each width of character, and to machine code only on its second use.
  for (const text of [SAMPLE, `${SAMPLE} ’`, SAMPLE, `${SAMPLE} ’`]) {
    for (const { index, 0: term } of text.matchAll(/terms?/gi))
      definitionAt(text, index, index + term.length);
    findAcronyms(text);
    termKey(text);
  }
}
