import { parseArgs } from 'node:util';
import type { ExportContents } from '../reader/export-file.ts';
import { ReadingLog } from '../recommend/reading-log.ts';
import { DEFAULT_SELECTION } from '../recommend/select.ts';
import { builtModel } from './built.ts';
import { report, UsageError } from './errors.ts';
import type { Entry } from './label/log-file.ts';
import { rowsFor } from './label/rows.ts';
import { table } from './label/table.ts';
import { MAX_TEXT_BYTES, readText, STANDARD_INPUT } from './read-text.ts';
import { jsonLine, print } from './terminal.ts';

export const help = `Marks the terms in text files, with the extension's engine and defaults.

Usage: termlight label FILE… [--json] [--all] [--threshold P] [--profile FILE] [--log]

A FILE is plain text, or a reading log if it ends in .jsonl or .ndjson, of up to ${MAX_TEXT_BYTES / 1e6} MB.
With no FILE, or with -, it reads standard input.

Options:
  --json          Print a line of JSON for each document
  --all           List the unmarked candidates too
  --threshold P   From 0 to 1; a higher one marks less (default ${DEFAULT_SELECTION.threshold})
  --profile FILE  Mark for the reader whose export from the extension this is, with their slider and limit
  --log           Read every FILE as a reading log, whatever its name

A reading log holds one reader's documents in order, a line each. Only id and text are required:
  {"id":"1","text":"…","time":"2027-01-02T09:00:00Z","searches":["rust borrow checker"],
   "wanted":["eBPF"],"known":["API"],"ask":["kernel"]}

Examples:
  termlight label article.txt
  termlight label notes/*.txt --json --threshold 0.5
  echo "Cilium uses eBPF to route packets between pods." | termlight label
  termlight label article.txt --profile termlight-export.json`;

const OPTIONS = {
  json: { type: 'boolean', default: false },
  all: { type: 'boolean', default: false },
  log: { type: 'boolean', default: false },
  threshold: { type: 'string' },
  profile: { type: 'string' },
} as const;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const threshold = values.threshold === undefined ? null : parseThreshold(values.threshold);
  if (positionals.length === 0 && process.stdin.isTTY) throw new UsageError('name a file, or pipe text in');
  const profile = values.profile === undefined ? { events: [] } : await readProfile(values.profile);
  if (!profile) return;
  const { events: history, selection: own = DEFAULT_SELECTION } = profile;
  const selection = { ...own, threshold: threshold ?? own.threshold };

  const model = builtModel();
  const now = Date.now();
  const newReader = (): ReadingLog => new ReadingLog(model, selection, history, now);
  // A plain text teaches nothing, so one reader serves them all. Each log is a reader of its own.
  let textReader: ReadingLog | undefined;
  for (const file of positionals.length > 0 ? positionals : [STANDARD_INPUT]) {
    const isLog = values.log || /\.(jsonl|ndjson)$/i.test(file);
    const reader = isLog ? newReader() : (textReader ??= newReader());
    for (const entry of (await (isLog ? readLog : readPlain)(file, now)) ?? []) {
      const terms = rowsFor(model, reader, entry, values.all);
      const width = process.stdout.columns || Infinity;
      await print(values.json ? jsonLine({ id: entry.id, terms }) : table(String(entry.id), terms, width));
    }
  }
}

const readPlain = (file: string, time: number): Promise<Entry[] | null> =>
  parseFile(file, (text) => [{ id: file, text, time }]);

// The two kinds of JSON bring their validators, which a plain text need not wait for.
async function readLog(file: string, now: number): Promise<Entry[] | null> {
  const { parseLog } = await import('./label/log-file.ts');
  return parseFile(file, (text) => parseLog(text, now));
}

async function readProfile(file: string): Promise<ExportContents | null> {
  const { MAX_EXPORT_BYTES, parseExport } = await import('../reader/export-file.ts');
  return parseFile(file, parseExport, MAX_EXPORT_BYTES);
}

function parseThreshold(text: string): number {
  const threshold = text.trim() === '' ? NaN : Number(text.replace(',', '.'));
  if (threshold >= 0 && threshold <= 1) return threshold;
  throw new UsageError(`--threshold takes a number from 0 to 1, not "${text}"`);
}

/** Reports a bad file and gives null, so that the other files still get their turn. */
async function parseFile<Value>(
  file: string,
  parse: (text: string) => Value,
  maxBytes?: number,
): Promise<Value | null> {
  try {
    return parse(await readText(file, maxBytes));
  } catch (error) {
    report(error, file === STANDARD_INPUT ? 'standard input' : file);
    return null;
  }
}
