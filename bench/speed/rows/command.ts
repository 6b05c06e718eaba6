import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtPath } from '../../../src/cli/built.ts';
import { scratchFolder } from '../extensions.ts';
import { interleave, timed, type Bench } from '../measure.ts';
import type { Result } from '../result.ts';

/** Node's own settings, such as extra certificates, would slow every start alike and flatter the ratio. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')));

export const node = (...args: string[]): string =>
  execFileSync(process.execPath, args, { env, encoding: 'utf8', maxBuffer: Infinity });

export function scratchFile(name: string, text: string): string {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  return file;
}

/** Node's arguments for labelling `text`. */
export const labelArgs = (text: string): string[] => [
  builtPath('cli/termlight.js'),
  'label',
  scratchFile('a.txt', text),
];

export async function* command({ texts, rounds }: Bench): AsyncGenerator<Result> {
  const runs = [labelArgs(texts.words(300)), [scratchFile('empty.cjs', '')]].map((args) =>
    timed(() => node(...args)),
  );
  const [ours, yardstick] = await interleave(5 * rounds, runs);
  const against = 'an empty node';
  yield { what: 'termlight label, 300 words', unit: 'ms', ours, yardstick, against, target: { atMost: 2.5 } };
}
