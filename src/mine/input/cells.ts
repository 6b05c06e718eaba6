/** A row of cells, and the number of lines that it takes up. */
export interface Row {
  cells: string[];
  lines: number;
}

/** The most lines that a quoted cell may span. */
export const TALLEST_ROW = 50;

/**
 * Splits rows as people write them. A quote is special only when it encloses a whole cell, because
 * queries such as `"tent rental" +iowa` are full of others.
 */
export class CellSplitter {
  readonly #cell: RegExp;

  constructor(readonly separator: string) {
    const end = `(?=[${separator}\\n]|$)`;
    this.#cell = new RegExp(` *"([^"]*(?:""[^"]*)*)" *${end}|[^${separator}\\n]*`, 'y');
  }

  /** The cells of the first row in a text. */
  split(text: string): Row {
    const cells: string[] = [];
    for (let at = 0; ; at = this.#cell.lastIndex + 1) {
      this.#cell.lastIndex = at;
      const match = this.#cell.exec(text)!;
      cells.push(match[1]?.replaceAll('""', '"') ?? match[0]);
      if (text[this.#cell.lastIndex] !== this.separator) break;
    }
    return { cells, lines: text.includes('\n') ? cells.join('').split('\n').length : 1 };
  }

  /** The row that starts at `lines[at]`, in a table of `width` columns. */
  row(lines: string[], at: number, width: number): Row {
    const single = this.split(lines[at]);
    if (!single.cells.some((cell) => cell.startsWith('"'))) return single;
    const tall = this.split(lines.slice(at, at + TALLEST_ROW).join('\n'));
    // Lines that are each a whole row lie between two stray quotes, not inside a cell.
    const areRows = lines.slice(at, at + tall.lines).every((line) => this.width(line) >= width);
    return areRows || tall.cells.length !== width ? single : tall;
  }

  /** The number of cells in a line without quotes. */
  width(line: string): number {
    let cells = 1;
    for (let at = line.indexOf(this.separator); at >= 0; at = line.indexOf(this.separator, at + 1)) cells++;
    return cells;
  }
}
