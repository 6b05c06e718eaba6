import { plainLine } from '../terminal.ts';
import type { Row } from './rows.ts';

const HEADER = [' ', 'TERM', 'P', 'DOMAIN', 'MEANING'];
const GAP = '  ';
const MIN_MEANING_WIDTH = 24;

/** A document's terms for a person to read. Meanings wrap at `width`, and a star stands for a mark. */
export function table(id: string, rows: Row[], width: number): string {
  const marks = rows.filter(({ marked }) => marked).length;
  const title = `${plainLine(id)}: ${marks || 'no'} ${marks === 1 ? 'term' : 'terms'} marked`;
  if (rows.length === 0) return `${title}\n`;

  const cells = rows.map(({ marked, text, p, domain, definition, explanation }) => [
    marked ? '*' : ' ',
    plainLine(text),
    p.toFixed(2),
    domain ?? '',
    plainLine(definition ?? (explanation === null ? '' : `In the text: ${explanation}`)),
  ]);
  cells.unshift(HEADER);
  const widths = HEADER.slice(0, -1).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const lines = cells.map((row) => {
    const left = widths.map((columnWidth, column) => row[column].padEnd(columnWidth) + GAP).join('');
    const meaning = wrap(row.at(-1)!, Math.max(MIN_MEANING_WIDTH, width - left.length));
    return (left + meaning.join(`\n${' '.repeat(left.length)}`)).trimEnd();
  });
  return `${title}\n${lines.join('\n')}\n`;
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
