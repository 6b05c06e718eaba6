import { expect, it } from 'vitest';
import { asMarkdown } from './markdown.ts';

it('lists each term with what is known of it', () => {
  const rows = [
    { term: 'RAG', expansion: 'retrieval-augmented generation', definition: 'Looks things up first.' },
    { term: 'Zork', expansion: null, definition: null },
  ];
  expect(asMarkdown('A post', rows)).toBe(
    '# A post\n\n- **RAG** (retrieval-augmented generation): Looks things up first.\n- **Zork**\n',
  );
});

it('keeps text from the page as text', () => {
  const rows = [{ term: 'A*', expansion: null, definition: 'a\n# ![b](c) <img>' }];
  expect(asMarkdown('`x`', rows)).toBe('# \\`x\\`\n\n- **A\\***: a \\# !\\[b\\](c) \\<img\\>\n');
});
