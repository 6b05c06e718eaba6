/** A Markdown table, ready for the docs. */
export function printTable(header: string[], rows: (string | number)[][]): void {
  console.log(
    [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join(''),
  );
}
