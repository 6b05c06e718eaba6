import { excerpt, findColumns, type Layout, plainName } from './columns.ts';
import { type Tidier, tidyRow } from './tidy.ts';

/** Tidies JSON Lines. Rows may differ in their keys, so the header grows as they come. */
export class JsonLinesTidier implements Tidier {
  readonly lookahead = 0;
  readonly header: string[] = [];
  readonly #places = new Map<string, number>();

  constructor(private readonly layout: Layout) {}

  tidy(lines: string[], at: number, line: number): string | null {
    if (!lines[at].trim()) return null;
    const cells: string[] = [];
    const row = parseObject(lines[at], line);
    for (const key in row) {
      const place = this.#places.get(key) ?? this.#place(key);
      const value = row[key];
      if (place >= 0 && value !== null)
        cells[place] = typeof value === 'string' ? value : JSON.stringify(value);
    }
    return tidyRow(cells);
  }

  /** The first few keys all get a place, for messages to name; later ones only if they are of use. */
  #place(key: string): number {
    let place = this.header.findIndex((name) => plainName(name) === plainName(key));
    const isWanted = this.header.length < 20 || findColumns([key], this.layout).size > 0;
    if (place < 0 && isWanted) place = this.header.push(key) - 1;
    this.#places.set(key, place);
    return place;
  }
}

function parseObject(text: string, line: number): Record<string, unknown> {
  try {
    if (text.trimStart().startsWith('{')) return JSON.parse(text) as Record<string, unknown>;
  } catch {
    // Reported below, with the line.
  }
  throw new Error(`line ${line}: not a JSON object: ${excerpt(text)}`);
}
