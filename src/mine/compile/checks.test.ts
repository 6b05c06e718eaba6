import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { glossaryFaults, hardWords } from './checks.ts';
import { readGlossary } from './glossary.ts';
import { isTrending } from './trending.ts';

const HEADER =
  'term\taliases\texpansion\tcase\tdomains\tdifficulty\tkind\tcues\teveryday\twikipedia\tdefinition';
const row = (term: string, definition: string, kind = 'program') =>
  `${term}\t\t\tany\tweb\t3\t${kind}\tpage site\t\t\t${definition}`;

function read(text: string) {
  const folder = mkdtempSync(join(tmpdir(), 'glossary-'));
  writeFileSync(join(folder, 'web.tsv'), text);
  return readGlossary(folder);
}
const faults = (...rows: string[]) =>
  glossaryFaults(read([HEADER, ...rows].join('\n')), ['web'], ['program']).join('\n');

it('accepts a good entry', () => {
  expect(faults(row('crawler', 'A program that follows links to collect pages.'))).toBe('');
});

it.each([
  [
    [row('crawler', 'Collects pages.'), row('Crawler', 'Follows links.')],
    /web\.tsv:3: Crawler: duplicate of crawler at .*web\.tsv:2/,
  ],
  [[row('crawler', 'What crawlers are.')], /circular/],
  [[row('crawler', 'A spider.'), row('spider', 'A crawler.')], /define each other/],
  [[row('crawler', `${'word '.repeat(30)}more.`)], /31 words/],
  [[row('crawler', 'Collects pages.', 'gizmo')], /unknown kind "gizmo"/],
  [
    [
      row('a1', 'A tool that people use to build large web pages.'),
      row('b2', 'A tool that people use to build large web sites.'),
    ],
    /worded almost like a1/,
  ],
])('rejects %j', (rows, message) => expect(faults(...rows)).toMatch(message));

it('reads a file as a spreadsheet saves it', () => {
  const [entry] = read(
    `\ufeff${HEADER.toUpperCase()}\r\n\t\t\r\n${row('crawler', '"Follows links, like a ""spider""."')}\r\n`,
  );
  expect(entry).toMatchObject({ name: 'crawler@web', definition: 'Follows links, like a "spider".' });
});

it('names the line of a row with too few cells', () => {
  expect(() => read(`${HEADER}\ncrawler\tspider`)).toThrow(/web\.tsv:2: 2 cells/);
});

it('lists words that are neither common nor terms', () => {
  const english = {
    ranks: new Map([['follow', 900]]),
    spoken: new Map(),
    roles: new Map(),
    classes: new Map(),
    lemmas: new Map(),
  };
  const entries = read(
    [HEADER, row('crawler', 'Follows hyperlinks.'), row('bot', 'Peripatetic crawler.')].join('\n'),
  );
  expect([...hardWords(entries, english).keys()]).toEqual(['hyperlink', 'peripatetic']);
});

it('calls a term trending for its share of the log, not its count', () => {
  const mentions = [5, 5, 5, 20, 20, 20];
  expect(isTrending(mentions, [100, 100, 100, 100, 100, 100])).toBe(true);
  expect(isTrending(mentions, [100, 100, 100, 400, 400, 400])).toBe(false);
});
