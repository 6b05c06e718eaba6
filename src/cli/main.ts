#!/usr/bin/env node
import { version } from '../../package.json';
import { report, UsageError } from './errors.ts';
import { print } from './terminal.ts';

interface Command {
  run(args: string[]): Promise<void>;
  help: string;
}

/** Loaded on demand, so that `label` never waits for DuckDB or a browser driver. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  label: () => import('./label.ts'),
  open: () => import('./open.ts'),
  mine: () => import('./mine.ts'),
  update: () => import('./update.ts'),
};

const HELP = `Termlight marks the few terms in a tech text that you would want explained.

Usage: termlight COMMAND [OPTIONS]

Commands:
  open     Open a page in a browser that has the extension
  label    Mark the terms in text files or reading logs
  mine     Mine phrases and entities from a search log or headlines
  update   Add newer Hacker News titles to mined tables

Options:
  -h, --help     Show this help, or after a command its own
  -v, --version  Show the version

Examples:
  termlight open https://en.wikipedia.org/wiki/EBPF
  termlight label article.txt
  termlight mine queries.tsv --out mined

Exit codes: 0 done, 1 bad input or another failure, 2 wrong usage.`;

const isHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

async function main([name = 'help', ...args]: string[]): Promise<void> {
  if (name === '--version' || name === '-v') return print(version);
  if (name === 'help' || isHelp(name)) return args.length > 0 ? main([args[0], '--help']) : print(HELP);
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new UsageError(`"${name}" is not a command: use ${Object.keys(COMMANDS).join(', ')}`);
  }
  const command = await COMMANDS[name]();
  return args.some(isHelp) ? print(command.help) : command.run(args);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A closed pipe means that the next program, such as `head`, has all it wants.
  if (error.code !== 'EPIPE') report(error, 'standard output');
  process.exit();
});

main(process.argv.slice(2)).catch(report);
