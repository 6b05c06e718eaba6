import { accessSync, constants, mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { rankAsPrinted } from '../mine/entities/paper.ts';
import { LOG_COLUMNS } from '../mine/input/log.ts';
import { mine } from '../mine/mine.ts';
import { DEFAULTS } from '../mine/options.ts';
import { writeTables } from '../mine/tables.ts';
import { UsageError } from './errors.ts';
import { plainLine, print } from './terminal.ts';
import { wholeNumber } from './whole-number.ts';

export const help = `Usage: termlight mine LOG… --out DIR [--seeds FILE] [--headlines]

Finds the phrases of a query log and their monthly counts. Given seeds, it also finds more entities of
their domains, and the contexts and hosts that point to each domain.

A log is CSV, TSV, JSON Lines or Parquet, gzipped or not. It needs the column query, and may have time,
host or url, user or session, and count. The AOL layout works as it is.

  --out DIR           where to write the tables
  --seeds FILE        known entities, in the columns entity and domain
  --headlines         the queries are titles
  --column ROLE=NAME  the log's own name for a column; may be repeated
  --date-format F     for dates that could be read two ways, such as %d/%m/%Y
  --encoding NAME     of text files without a byte-order mark (${DEFAULTS.encoding})
  --rounds N          rounds of bootstrapping, at most (${DEFAULTS.rounds})
  --grow N            entities of a domain that join the seeds after a round (${DEFAULTS.grow})
  --top N             entities to list for a domain (${DEFAULTS.top})
  --paper             use the formulas of the EI paper exactly as printed
  --min-count N       records that a phrase needs (2 in a hundred records, 6 in a million)
  --min-users N       users who must have typed whatever is written out (${DEFAULTS.minUsers})
  --memory MB         what DuckDB may use before it spills to disk (${DEFAULTS.megabytes})

Examples:
  termlight mine searches.csv --out mined
  termlight mine aol-*.txt.gz --seeds seeds.csv --out mined
  termlight mine posts.jsonl --headlines --column query=title --column time=published --out mined`;

const text = { type: 'string' } as const;
const OPTIONS = {
  out: text,
  seeds: text,
  headlines: { type: 'boolean', default: false },
  column: { type: 'string', multiple: true },
  'date-format': text,
  encoding: { type: 'string', default: DEFAULTS.encoding },
  rounds: text,
  grow: text,
  top: text,
  paper: { type: 'boolean' },
  'min-count': text,
  'min-users': text,
  memory: text,
} as const;

export async function run(args: string[]): Promise<void> {
  const { values, positionals: logs } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (logs.length === 0 || !values.out)
    throw new UsageError('Name a log and a folder: termlight mine LOG --out DIR');
  const options = {
    seeds: values.seeds ?? [],
    headlines: values.headlines,
    columns: Object.fromEntries((values.column ?? []).map(columnName)),
    dateFormat: values['date-format'],
    encoding: encodingName(values.encoding),
    method: values.paper ? rankAsPrinted : DEFAULTS.method,
    rounds: wholeNumber('rounds', values.rounds, 1, 100) ?? DEFAULTS.rounds,
    grow: wholeNumber('grow', values.grow, 1, 1e6) ?? DEFAULTS.grow,
    top: wholeNumber('top', values.top, 1, 1e9) ?? DEFAULTS.top,
    minCount: wholeNumber('min-count', values['min-count'], 1, 1e9),
    minUsers: wholeNumber('min-users', values['min-users'], 1, 100) ?? DEFAULTS.minUsers,
    megabytes: wholeNumber('memory', values.memory, 200, 1e7) ?? DEFAULTS.megabytes,
    report: (message: string) => console.error(plainLine(message)),
  };
  checkFolder(values.out);
  const tables = await mine(logs, options);
  writeTables(values.out, tables);
  const { log, phrases, entities } = tables;
  await print(
    `Found ${phrases.length} phrases and ${entities.length} entities in ${log.records} records: see ${values.out}`,
  );
}

function columnName(pair: string): [string, string] {
  const [, role = '', name] = /^(\w+)=(.+)$/.exec(pair) ?? [];
  if (Object.hasOwn(LOG_COLUMNS, role.toLowerCase())) return [role.toLowerCase(), name];
  throw new UsageError(
    `--column takes ROLE=NAME, not "${pair}". The roles are ${Object.keys(LOG_COLUMNS).join(', ')}`,
  );
}

function encodingName(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new UsageError(`--encoding takes a name such as windows-1252 or utf-16le, not "${label}"`);
  }
}

/** Better to learn this before minutes of mining than after. */
function checkFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch {
    throw new Error(`${folder}: --out must be a folder that can be written to.`);
  }
}
