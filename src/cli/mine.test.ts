import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it, vi } from 'vitest';
import { SyntheticLog } from '../../bench/mining/synthetic.ts';
import { logFile, scratchFile, scratchFolder } from '../mine/testing.ts';
import { run } from './mine.ts';

vi.mock('./terminal.ts', async (original) => ({ ...(await original<object>()), print: async () => {} }));
beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));

const contents = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

it('finds planted entities, and writes the same bytes whatever the order of rows and files', async () => {
  const world = new SyntheticLog(8000);
  const log = scratchFile('');
  await world.write(log);
  const [header, ...rows] = readFileSync(log, 'utf8').trim().split('\n');
  const seedRows = world.seeds().map(({ entity, domain }) => `${entity}|${domain}`);
  const [first, second] = [scratchFolder(), scratchFolder()];
  await run([log, '--seeds', logFile('entity|domain', ...seedRows), '--out', first]);
  const halves = [rows.reverse().slice(0, 3000), rows.slice(3000)].map((half) => logFile(header, ...half));
  await run([...halves, '--seeds', logFile('entity|domain', ...seedRows.reverse()), '--out', second]);

  expect(contents(second)).toEqual(contents(first));
  const movies = [...contents(first)['entities.tsv'].matchAll(/^movie\t([^\t]+)/gm)].map(([, name]) => name);
  expect(
    movies.slice(0, 40).filter((name) => world.entities.movie.includes(name)).length,
  ).toBeGreaterThanOrEqual(38);
});

it('writes no cell that a spreadsheet would run', async () => {
  const out = scratchFolder();
  const log = logFile(
    'query|count',
    'jaws film|3',
    '=cmd film|3',
    '@sum(a1) +x|30',
    'other|9',
    'more|9',
    'yet more|9',
  );
  await run([log, '--seeds', logFile('entity|domain', 'jaws|=1+1'), '--out', out]);
  expect(contents(out)['entities.tsv']).toContain("\n'=1+1\tcmd\t");
  expect(Object.values(contents(out)).join('')).not.toMatch(/(?:^|\t)[=+@-]/m);
});

it('leaves earlier output whole when a run fails', async () => {
  const out = scratchFolder();
  await run([logFile('query', 'rust', 'rust'), '--out', out]);
  const before = contents(out);
  expect(before['phrases.tsv']).toBe('phrase\tcount\trecent\nrust\t2\t0\n');
  await expect(
    run([logFile('query', 'zig', 'zig'), logFile('query'), 'absent.csv', '--out', out]),
  ).rejects.toThrow('absent.csv: no such file');
  expect(contents(out)).toEqual(before);
});

it.each([
  [['log.csv'], 'Name a log and a folder'],
  [['log.csv', '--out', 'x', '--rounds', '0'], '--rounds takes a whole number from 1'],
  [['log.csv', '--out', 'x', '--column', 'title'], '--column takes ROLE=NAME'],
  [['log.csv', '--out', 'x', '--encoding', 'klingon'], '--encoding takes a name'],
])('refuses %j', (args, message) => expect(run(args)).rejects.toThrow(message));
