import type { Row } from './rows.ts';

/** Titles and quoted explanations come from the page, and must not turn into markup. */
const plain = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&~$#|]/g, '\\$&');

export function asMarkdown(title: string, rows: Row[]): string {
  const lines = rows.map(
    ({ term, expansion, definition }) =>
      `- **${plain(term)}**${expansion ? ` (${plain(expansion)})` : ''}${definition ? `: ${plain(definition)}` : ''}\n`,
  );
  return `# ${plain(title)}\n\n${lines.join('')}`;
}
