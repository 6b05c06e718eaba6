/** The columns that a kind of file may have, each with the names it goes by, best first. */
export interface Layout {
  names: Record<string, string[]>;
  required: string[];
}

/** Names match whatever their letter case, spaces and underscores. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Where each column of the layout stands in a header, for those that it has. */
export function findColumns(header: string[], { names }: Layout): Map<string, number> {
  const plain = header.map(plainName);
  const found = new Map<string, number>();
  for (const [column, aliases] of Object.entries(names)) {
    const index = aliases.map((alias) => plain.indexOf(plainName(alias))).find((at) => at >= 0);
    if (index !== undefined) found.set(column, index);
  }
  return found;
}

export function missingColumn(header: string[], layout: Layout): string | undefined {
  const found = findColumns(header, layout);
  return layout.required.find((column) => !found.has(column));
}

export function missingColumnError(header: string[], layout: Layout, line: number): Error {
  const name = layout.names[missingColumn(header, layout)!][0];
  return new Error(`line ${line}: no column named "${name}" among ${excerpt(header.join(', '))}`);
}

/** Text from a file, short and safe enough for a terminal. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}
