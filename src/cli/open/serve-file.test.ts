import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { serveFile } from './serve-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'termlight-'));
mkdirSync(join(folder, 'saved'));
const files = {
  'saved/my #1.html': '<p>café</p>',
  'saved/look.css': 'p {}',
  'saved/notes.txt': 'a <script> & b\r\n\r\nc',
  'outside.css': 'p {}',
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
afterAll(() => rmSync(folder, { recursive: true }));

it('serves a page and its assets, and nothing else', async () => {
  const page = await serveFile('saved/my #1.html', folder);
  expect(await (await fetch(page)).text()).toBe('<p>café</p>');
  const status = async (path: string) => (await fetch(new URL(path, page))).status;
  expect(await status('look.css')).toBe(200);
  for (const path of ['notes.txt', '/look.css', '..%2Foutside.css', '%'])
    expect(await status(path)).toBe(404);
});

it('shows plain text as paragraphs, and never as markup', async () => {
  const html = await (await fetch(await serveFile('saved/notes.txt', folder))).text();
  expect(html).toContain('<p>a &lt;script> &amp; b\r</p><p>c</p>');
});
