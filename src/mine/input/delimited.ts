import { CellSplitter, TALLEST_ROW } from './cells.ts';
import { findColumns, type Layout, missingColumn, missingColumnError } from './columns.ts';
import type { Skips } from './skips.ts';
import { type Tidier, tidyRow } from './tidy.ts';

const SPLITTERS = ['\t', ',', ';', '|'].map((separator) => new CellSplitter(separator));
/** How far down the header may stand, below titles and export details. */
const HEADER_LINES = 30;

/** Tidies CSV, TSV and their kin. The separator is the one that reveals the layout's columns. */
export class DelimitedTidier implements Tidier {
  readonly lookahead = TALLEST_ROW;
  readonly header: string[];
  readonly #headerText: string;
  readonly #splitter: CellSplitter;
  #nextLine: number;

  constructor(
    firstLines: string[],
    layout: Layout,
    private readonly skips: Skips,
  ) {
    const readings = firstLines.slice(0, HEADER_LINES).flatMap((text, index) =>
      SPLITTERS.map((splitter) => {
        const { cells } = splitter.split(text);
        return { text, line: index + 1, splitter, cells, known: findColumns(cells, layout).size };
      }),
    );
    readings.sort((a, b) => b.known - a.known);
    const header = readings.find(({ cells }) => !missingColumn(cells, layout));
    if (!header) {
      const { cells, line } = readings.find(({ text }) => text.trim()) ?? readings[0];
      throw missingColumnError(cells, layout, line);
    }
    this.header = header.cells;
    this.#headerText = header.text;
    this.#splitter = header.splitter;
    this.#nextLine = header.line + 1;
  }

  tidy(lines: string[], at: number, line: number): string | null {
    const text = lines[at];
    const width = this.header.length;
    if (line < this.#nextLine || text === '') return null;
    // Files joined end to end repeat their header.
    if (width > 1 && text === this.#headerText) return null;
    const { separator } = this.#splitter;
    const isPlain = !text.includes('"') && this.#splitter.width(text) <= width;
    if (isPlain && separator === '\t') return text;
    if (isPlain && !text.includes('\t')) return text.replaceAll(separator, '\t');

    const { cells, lines: height } = this.#splitter.row(lines, at, width);
    this.#nextLine = line + height;
    if (width === 1) return tidyRow([cells.join(' ')]);
    if (cells.slice(width).every((cell) => !cell.trim())) return tidyRow(cells.slice(0, width));
    this.skips.add(
      'with more cells than the header (put quotes around a cell that holds the separator)',
      line,
    );
    return null;
  }
}
