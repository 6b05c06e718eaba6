import { expect, it } from 'vitest';
import { jsonLine } from '../terminal.ts';
import type { Row } from './rows.ts';
import { table } from './table.ts';

const row: Row = {
  text: 'eBPF',
  start: 0,
  end: 4,
  p: 0.812,
  marked: true,
  domain: 'systems',
  definition: 'A way to run small programs inside the kernel.',
  explanation: null,
};

it('aligns its columns and wraps meanings at the width', () => {
  const other = { ...row, text: 'XQ', marked: false, domain: null, definition: null, explanation: 'a queue' };
  expect(table('a.txt', [row, other], 52).split('\n')).toEqual([
    'a.txt: 1 term marked',
    '   TERM  P     DOMAIN   MEANING',
    '*  eBPF  0.81  systems  A way to run small programs',
    '                        inside the kernel.',
    '   XQ    0.81           In the text: a queue',
    '',
  ]);
});

it('lets no control character through, in a table or in JSON', () => {
  const hostile = 'a\x1b[2J\x07\x9b\u202e\rb';
  const rows = [{ ...row, text: hostile, definition: null, explanation: hostile }];
  expect(table(hostile, rows, 80)).toMatch(/^[ -~\n\ufffd]+$/);
  expect(jsonLine(rows)).toMatch(/^[ -~]+$/);
  expect(JSON.parse(jsonLine(rows))).toEqual(rows);
});
