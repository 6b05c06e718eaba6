import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { dayNumber } from '../corpus/calendar.ts';
import { mine } from '../mine.ts';
import { readTables, writeTables } from '../tables.ts';
import { logFile, scratchFolder } from '../testing.ts';
import { update } from './update.ts';

const seconds = (day: string) => dayNumber(day) * 86400;
const stories = (day: string, title: string | null, count: number) =>
  Array.from({ length: count }, (_, index) => ({
    objectID: `${day}${title}${index}`,
    title,
    created_at_i: seconds(day) + 60 * index,
  }));
const STORIES = [
  ...stories('2026-08-22', 'Rust', 4),
  ...stories('2026-08-23', 'Rust', 1),
  ...stories('2026-08-23', null, 1),
  ...stories('2026-08-25', 'Quantum\tFoam', 1200),
  ...stories('2026-09-06', 'Rust', 2),
];
const LAST_DAY = dayNumber('2026-09-06');

/** Algolia's search as its documentation has it: no query yields more than 1,000 hits. */
async function mockSearch() {
  const mock = { source: { api: '', minPoints: 10 }, starts: [] as number[], failsFrom: Infinity };
  const server = createServer((request, response) => {
    const query = new URL(request.url!, 'http://localhost').searchParams;
    const [from, until] = /^created_at_i>=(\d+),created_at_i<(\d+),points>=10$/
      .exec(query.get('numericFilters')!)!
      .slice(1)
      .map(Number);
    mock.starts.push(from);
    if (from >= mock.failsFrom) return response.writeHead(503, { 'Retry-After': '0' }).end();
    const all = STORIES.filter(({ created_at_i: time }) => time >= from && time < until);
    const hits = query.get('page') === '0' ? all.slice(0, 1000) : [];
    response.end(JSON.stringify({ hits, nbHits: Math.min(all.length, 900), nbPages: 1 }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  mock.source.api = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return mock;
}

async function minedFolder() {
  const folder = scratchFolder();
  writeTables(
    folder,
    await mine([logFile('query|time|count', 'Rust|2026-07-01|6', 'Rust|2026-08-22|4')], { headlines: true }),
  );
  return folder;
}

it('adds newer titles to known phrases, mines new ones, and counts nothing twice', async () => {
  const [{ source }, folder] = [await mockSearch(), await minedFolder()];
  await update(folder, source, LAST_DAY, () => {});
  const tables = readTables(folder);
  expect(tables.log).toEqual({
    first_day: '2026-07-01',
    last_day: '2026-09-06',
    records: 1213,
    recent_records: 1205,
  });
  expect(tables.totals).toEqual({ '2026-07': 6, '2026-08': 1205, '2026-09': 2 });
  // Fifteen days on, half of the old window's 4 are reckoned to be in the new one.
  expect(tables.phrases).toContainEqual({
    phrase: 'Rust',
    count: 13,
    recent: 5,
    months: { '2026-07': 6, '2026-08': 5, '2026-09': 2 },
  });
  expect(tables.phrases).toContainEqual({
    phrase: 'Quantum Foam',
    count: 1200,
    recent: 1200,
    months: { '2026-08': 1200 },
  });

  expect(await update(folder, source, LAST_DAY + 1, () => {})).toBeNull();
  expect(readTables(folder)).toEqual(tables);
  expect(readdirSync(folder).filter((name) => !name.endsWith('.tsv'))).toEqual([]);
});

it('leaves the tables whole after a failure, and resumes where it stopped', async () => {
  const [mock, folder] = [await mockSearch(), await minedFolder()];
  const before = readTables(folder);
  mock.failsFrom = seconds('2026-09-01');
  await expect(update(folder, mock.source, LAST_DAY, () => {})).rejects.toThrow(
    /Stopped at 2026-09-01: .*HTTP 503/,
  );
  expect(readTables(folder)).toEqual(before);

  Object.assign(mock, { failsFrom: Infinity, starts: [] });
  await update(folder, mock.source, LAST_DAY, () => {});
  expect(mock.starts[0]).toBe(seconds('2026-09-01'));
  expect(readTables(folder).log.records).toBe(1213);
});
