#!/usr/bin/env node
interface Command {
  run(args: string[]): Promise<void>;
  help: string;
}

/** Loaded on demand, so that `label` never waits for DuckDB or a browser driver. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  label: () => import('./label.ts'),
};

const [name, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(COMMANDS, name)) throw new Error(`Name a command: ${Object.keys(COMMANDS).join(', ')}.`);
  const command = await COMMANDS[name]();
  if (args.includes('--help')) console.log(command.help);
  else await command.run(args);
} catch (error) {
  console.error(`termlight: ${(error as Error).message}`);
  process.exitCode = 1;
}
export {};
