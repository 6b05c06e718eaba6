import { findAcronyms } from './acronyms.ts';
import { definitionAt } from './definitions.ts';
import { termKey } from './key.ts';

/** Curly quotes make the string two bytes wide, as most pages' are; a pattern is compiled for each width. */
const SAMPLE =
  'A “term” is a word that we use. We use Term, a word for things, in texts (TX) and a long word called “term”. It’s Terms.';

/** Has the JavaScript engine compile the patterns, which is a fifth of the first section's time. It needs no model. */
export function compilePatterns(): void {
  // A pattern is interpreted on its first use, and compiled to machine code on its second.
  for (let use = 0; use < 2; use++) {
    for (const { index, 0: term } of SAMPLE.matchAll(/term/gi))
      definitionAt(SAMPLE, index, index + term.length);
    findAcronyms(SAMPLE);
    termKey(SAMPLE);
  }
}
