import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import project from '../../package.json' with { type: 'json' };
import { scratchFolder, termlight } from './command.ts';

const cwd = scratchFolder({
  'a.txt': 'Linux servers filter packets with eBPF.',
  'log.tsv': `query\n${'borrow checker\n'.repeat(20)}`,
});
const installed = (...args: string[]) =>
  termlight(args, { cwd }, join(cwd, 'package', project.bin.termlight));

// What installing `npm pack`'s file leaves, with no network: its contents, and its dependencies alone.
beforeAll(() => {
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${cwd}"`);
  execSync(`tar -xzf ${readdirSync(cwd).find((name) => name.endsWith('.tgz'))}`, { cwd });
  for (const name of Object.keys(project.dependencies)) {
    const link = join(cwd, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
});

it('labels a file outside the checkout', () => {
  expect(installed('label', 'a.txt').stdout).toMatch(/^\* +eBPF/m);
});

it('opens the sample article outside the checkout', () => {
  expect(installed('open', '--headless').stdout).toMatch(/^\d+ terms marked\n {2}\w/);
  expect(existsSync(join(cwd, 'termlight-screenshot.png'))).toBe(true);
});

it('mines a log outside the checkout', () => {
  expect(installed('mine', 'log.tsv', '--out', 'mined').status).toBe(0);
  expect(readFileSync(join(cwd, 'mined/phrases.tsv'), 'utf8')).toMatch(/^phrase\t[^]*borrow/);
});
