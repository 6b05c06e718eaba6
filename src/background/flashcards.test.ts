import fc from 'fast-check';
import { expect, it } from 'vitest';
import { flashcards } from './flashcards.ts';

it('quotes commas, quotation marks and line breaks', () => {
  const terms = [
    { text: 'C++', detail: 'A "fast", old\nlanguage.', domain: 'programming' },
    { text: '@media', detail: null, domain: null },
  ];
  expect(flashcards(terms)).toBe(
    '\ufeffterm,definition,subject\r\n"C++","A ""fast"", old\nlanguage.","programming"\r\n"\'@media","",""\r\n',
  );
});

it('starts no cell with a formula, even where a spreadsheet splits at semicolons or tabs', () => {
  const hostile = fc.string({ unit: fc.constantFrom(...'=+-@;\t\r\n "a1') });
  fc.assert(
    fc.property(hostile, hostile, (text, detail) => {
      const cells = flashcards([{ text, detail, domain: null }]).split(/[,;\t\r\n]/);
      expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
    }),
    { seed: 7, numRuns: 1000 },
  );
});
