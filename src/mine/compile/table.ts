import { readFileSync } from 'node:fs';

export interface Row<Column extends string> {
  cells: Record<Column, string>;
  /** "file:line", for messages. */
  place: string;
}

/** Reads one of the project's own tab-separated files, finding `columns` by name. */
export function readTable<Column extends string>(path: string, columns: readonly Column[]): Row<Column>[] {
  const lines = new TextDecoder().decode(readFileSync(path)).split(/\r?\n/);
  const header = lines[0].split('\t').map((name) => name.trim().toLowerCase());
  const positions = columns.map((column) => header.indexOf(column));
  if (positions.includes(-1)) {
    const missing = columns[positions.indexOf(-1)];
    throw new Error(`${path}:1: the first line must be a tab-separated header with a column "${missing}".`);
  }
  return lines.flatMap((line, index) => {
    if (index === 0 || line.trim() === '') return [];
    const place = `${path}:${index + 1}`;
    const values = line.split('\t');
    if (values.length !== header.length) {
      throw new Error(`${place}: ${values.length} cells, but the header has ${header.length}.`);
    }
    const cells = columns.map((column, at) => [column, unquoted(values[positions[at]].trim())]);
    return { cells: Object.fromEntries(cells) as Record<Column, string>, place };
  });
}

/** Spreadsheets quote a cell that holds a comma or a quotation mark when they save it. */
function unquoted(cell: string): string {
  return /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}
