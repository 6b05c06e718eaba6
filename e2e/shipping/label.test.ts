import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text as readAll } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import project from '../../package.json' with { type: 'json' };
import type { Row } from '../../src/cli/label/rows.ts';
import { exportPart, writeExport } from '../../src/reader/export-file.ts';
import { COMMAND, scratchFolder, termlight } from './command.ts';

const TEXT =
  'Our 🐝 café runs Linux servers.\n\nThey filter packets with eBPF, and a borrow\nchecker guards the Rust code.\n';
const CRLF = TEXT.replaceAll('\n', '\r\n');
const log = (...lines: object[]) =>
  lines.map((line, id) => JSON.stringify({ id, text: TEXT, ...line })).join('\n');

const cwd = scratchFolder({
  'a.txt': TEXT,
  'crlf.txt': CRLF,
  'bom.txt': `\ufeff${TEXT}`,
  'utf16.txt': Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
  'known.jsonl': log({ known: ['eBPF'] }, {}, { ask: ['eBPF', 'guards'] }),
  'long.jsonl': log(...Array<object>(5000).fill({})),
  'bad.jsonl': `${log({})}\n{"id":"x"}`,
  'image.png': Buffer.alloc(20),
  'strict.json': exportPart([], { isFirst: true, isLast: true }, { threshold: 0.99, cap: 25 }),
  'profile.json': writeExport([{ id: '1', time: Date.now(), type: 'search', query: 'eBPF' }]),
});

function label(...args: string[]): Row[][] {
  const lines = termlight(['label', '--json', ...args], { cwd })
    .stdout.trim()
    .split('\n');
  return lines.map((line) => (JSON.parse(line) as { terms: Row[] }).terms);
}
const eBPF = (rows: Row[]) => rows.find(({ text }) => text === 'eBPF');

it('prints marks with their place and meaning, best first', () => {
  const [rows] = label('a.txt');
  expect(eBPF(rows)).toMatchObject({
    start: 58,
    end: 62,
    marked: true,
    domain: 'systems',
    explanation: null,
  });
  expect(eBPF(rows)?.definition).toContain('kernel');
  expect(rows).toEqual(rows.filter(({ marked }) => marked).sort((a, b) => b.p - a.p));
});

it('marks nothing at the highest threshold, and lists the candidates with --all', () => {
  expect(label('a.txt', '--threshold', '1')).toEqual([[]]);
  expect(eBPF(label('a.txt', '--threshold', '1', '--all')[0])?.marked).toBe(false);
});

it('gives the same terms however the file was saved, with offsets into that file', () => {
  const [clean, bom, utf16, crlf] = label('--all', 'a.txt', 'bom.txt', 'utf16.txt', 'crlf.txt');
  expect([bom, utf16]).toEqual([clean, clean]);
  expect(crlf.map(({ start, end, p }) => [CRLF.slice(start, end).replace('\r', ''), p])).toEqual(
    clean.map(({ text, p }) => [text, p]),
  );
});

it('learns along a reading log, lists asked terms unmarked, and starts each file afresh', () => {
  const [first, second, asked, nextFile] = label('known.jsonl', 'a.txt');
  expect([first, second, asked, nextFile].map((rows) => eBPF(rows)?.marked)).toEqual([
    true,
    undefined,
    false,
    true,
  ]);
  expect(asked.find(({ text }) => text === 'guards')?.marked).toBe(false);
});

it('scores for the reader of a profile', () => {
  const p = (...args: string[]) => eBPF(label('a.txt', '--all', ...args)[0])!.p;
  expect(p('--profile', 'profile.json')).toBeLessThan(p());
});

it("marks by a profile's slider, unless a threshold is given", () => {
  expect(label('a.txt', '--profile', 'strict.json')).toEqual([[]]);
  expect(label('a.txt', '--profile', 'strict.json', '--threshold', '0.25')).toEqual(label('a.txt'));
});

it('reads standard input, and prints a table', () => {
  expect(termlight(['label'], { input: TEXT }).stdout).toMatch(/^\* +eBPF +0\.\d\d +systems +\w/m);
});

it('reports each bad file on a line, and still labels the others', () => {
  const result = termlight(['label', '--json', 'none.txt', 'bad.jsonl', 'image.png', 'a.txt'], { cwd });
  expect(result.stderr.trim().split('\n')).toEqual([
    'termlight: none.txt: no such file or directory',
    'termlight: bad.jsonl: line 2: "text" is missing',
    'termlight: image.png: not a text file; save it as plain text in UTF-8',
  ]);
  expect(JSON.parse(result.stdout)).toMatchObject({ id: 'a.txt' });
  expect(result.status).toBe(1);
});

it.each(['frobnicate', 'label --frobnicate', 'label a.txt --threshold 2', 'open a b'])(
  'exits with 2 and one line for `%s`',
  (line) => {
    const { status, stderr } = termlight(line.split(' '), { cwd });
    expect([status, stderr.trim().split('\n').length]).toEqual([2, 1]);
  },
);

it('has a version, and help with examples', () => {
  expect(termlight(['--version']).stdout).toBe(`${project.version}\n`);
  for (const args of [['--help'], ['label', '-h'], ['help', 'open']]) {
    expect(termlight(args).stdout).toContain('Examples:');
  }
});

it('stops quietly when its pipe is closed', async () => {
  const child = spawn(process.execPath, [COMMAND, 'label', 'long.jsonl'], { cwd });
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([readAll(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
