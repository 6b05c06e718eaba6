import { appendFileSync, closeSync, openSync, readvSync, writeFileSync } from 'node:fs';

type Column = Uint8Array | Int32Array | Float64Array;

/** A list on disk, each item of which is some typed arrays. */
export class ColumnFile<Columns extends Record<keyof Columns, Column>> {
  readonly #lengths: [keyof Columns, number][][] = [];
  /** The longest of each column. Every item is read into these: new arrays would keep the collector busy. */
  readonly #room: Partial<Record<keyof Columns, Column>> = {};

  constructor(private readonly path: string) {
    writeFileSync(path, '');
  }

  /** Takes the arrays over: reading may overwrite them. */
  add(columns: Columns): void {
    const named = Object.entries(columns) as [keyof Columns, Column][];
    for (const [name, column] of named) {
      appendFileSync(this.path, Buffer.from(column.buffer, column.byteOffset, column.byteLength));
      if (column.length >= (this.#room[name]?.length ?? 0)) this.#room[name] = column;
    }
    this.#lengths.push(named.map(([name, { length }]) => [name, length]));
  }

  /** An item is good until the next is read. */
  *[Symbol.iterator](): Generator<Columns> {
    let position = 0;
    for (const lengths of this.#lengths) {
      const named = lengths.map(([name, length]) => [name, this.#room[name]!.subarray(0, length)] as const);
      const file = openSync(this.path, 'r');
      position += readvSync(
        file,
        named.map(([, column]) => column),
        position,
      );
      closeSync(file);
      yield Object.fromEntries(named) as Columns;
    }
  }
}
