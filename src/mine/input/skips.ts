/** Counts the rows of a file that were left out, by cause. */
export class Skips {
  readonly #causes = new Map<string, { rows: number; line: number }>();

  add(cause: string, line: number, rows: number = 1): void {
    const earlier = this.#causes.get(cause) ?? { rows: 0, line };
    this.#causes.set(cause, { rows: earlier.rows + rows, line: earlier.line });
  }

  messages(path: string): string[] {
    return [...this.#causes].map(([cause, { rows, line }]) =>
      rows === 1
        ? `${path}: line ${line}: skipped 1 row ${cause}`
        : `${path}: line ${line} and later: skipped ${rows} rows ${cause}`,
    );
  }
}
