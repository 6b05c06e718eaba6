import type { Entry } from '../platform/reader-data.ts';

/** Where a formula could start: in a cell, or in what a spreadsheet set to another separator takes for one. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

const cell = (text: string): string => `"${text.replace(FORMULA_START, "'").replaceAll('"', '""')}"`;

/** CSV as in RFC 4180. Excel needs the byte order mark to read it as UTF-8. */
export function flashcards(terms: Pick<Entry, 'text' | 'detail' | 'domain'>[]): string {
  const rows = terms.map(({ text, detail, domain }) =>
    [text, detail ?? '', domain ?? ''].map(cell).join(','),
  );
  return `\ufeff${['term,definition,subject', ...rows].join('\r\n')}\r\n`;
}
