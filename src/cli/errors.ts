import { getSystemErrorMap } from 'node:util';
import { plainLine } from './terminal.ts';

/** The command line is at fault, not the input. */
export class UsageError extends Error {}

/** Prints one line on what went wrong, with `place` if the message lacks it, and sets the exit code. */
export function report(failure: unknown, place?: string): void {
  const { message, code, errno, path } = failure as NodeJS.ErrnoException;
  const isBadOption = String(code).startsWith('ERR_PARSE_ARGS');
  const isUsage = isBadOption || failure instanceof UsageError;
  const systemCause = code === 'EISDIR' ? 'a folder, not a file' : getSystemErrorMap().get(errno!)?.[1];
  const cause = isBadOption ? message.split(/\.\s/)[0] : (systemCause ?? message);
  const line = ['termlight', place ?? path, cause].filter(Boolean).join(': ');
  console.error(plainLine(isUsage ? `${line} (see --help)` : line));
  process.exitCode = isUsage ? 2 : 1;
}
