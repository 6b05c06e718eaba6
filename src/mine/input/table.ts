import { rm, writeFile } from 'node:fs/promises';
import { type Database, sqlText } from '../database.ts';
import { type Bytes, lineBatches, openBytes, startsWith } from './bytes.ts';
import { findColumns, type Layout, missingColumn, missingColumnError } from './columns.ts';
import { DelimitedTidier } from './delimited.ts';
import { JsonLinesTidier } from './json-lines.ts';
import { Skips } from './skips.ts';
import { type Tidier, writeTidy } from './tidy.ts';

export interface Reading {
  encoding: string;
  /** Hears of progress and of skipped rows. */
  report: (message: string) => void;
}

export interface Table {
  /** A relation with `line` and each column of the layout, as trimmed text, or null where it is empty. */
  sql: string;
  has: (column: string) => boolean;
  skips: Skips;
}

/** A relation with the columns `line`, `c0`, `c1` and so on, and their names in the file. */
interface Source {
  from: string;
  header: string[];
}

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'not allowed to read it',
  Z_BUF_ERROR: 'the gzip file is cut short',
  Z_DATA_ERROR: 'the gzip file is damaged',
};

/** Lends out a CSV, TSV, JSON Lines or Parquet file, gzipped or not, as SQL. Any error names the file. */
export async function withTable<T>(
  db: Database,
  path: string,
  layout: Layout,
  { encoding, report }: Reading,
  use: (table: Table) => Promise<T>,
): Promise<T> {
  const copy = db.scratchFile();
  const skips = new Skips();
  try {
    const bytes = await openBytes(path);
    if (startsWith(bytes, 'PK\x03\x04')) throw new Error('this is a workbook or a zip file; save it as CSV');
    const chooseTidier = (lines: string[]): Tidier =>
      /^\s*\[?\s*\{/.test(lines.join('\n'))
        ? new JsonLinesTidier(layout)
        : new DelimitedTidier(lines, layout, skips);
    const { from, header } = startsWith(bytes, 'PAR1')
      ? await parquetSource(db, bytes, copy)
      : tidySource(copy, await writeTidy(lineBatches(bytes, encoding), chooseTidier, copy, skips));
    if (missingColumn(header, layout)) throw missingColumnError(header, layout, 1);

    const found = findColumns(header, layout);
    const columns = Object.keys(layout.names).map((name) =>
      found.has(name) ? `${trimmed(`c${found.get(name)}`)} AS "${name}"` : `NULL::VARCHAR AS "${name}"`,
    );
    const sql = `(SELECT line::INTEGER AS line, ${columns.join(', ')} FROM ${from})`;
    return await use({ sql, has: (column) => found.has(column), skips });
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`${path}: ${CAUSES[code] ?? message.split('\n')[0].replace(copy, path)}`, {
      cause: error,
    });
  } finally {
    skips.messages(path).forEach((message) => report(message));
    await rm(copy, { force: true });
  }
}

function trimmed(column: string): string {
  const text = `${column}::VARCHAR`;
  // Trimming is slow, and few cells need it.
  return `CASE WHEN prefix(${text}, ' ') OR suffix(${text}, ' ') OR ${text} = ''
    THEN nullif(trim(${text}), '') ELSE ${text} END`;
}

function tidySource(path: string, header: string[]): Source {
  const columns = [`line: 'INTEGER'`, ...header.map((_, index) => `c${index}: 'VARCHAR'`)];
  const from = `read_csv(${sqlText(path)}, auto_detect = false, header = false, delim = '\t', quote = '',
    escape = '', null_padding = true, buffer_size = 8000000, max_line_size = 4000000,
    columns = {${columns.join(', ')}})`;
  return { from, header };
}

async function parquetSource(db: Database, bytes: Bytes, copy: string): Promise<Source> {
  await writeFile(copy, bytes.chunks);
  const file = `read_parquet(${sqlText(copy)})`;
  const header = (await db.rows<{ column_name: string }>(`DESCRIBE FROM ${file}`)).map(
    (row) => row.column_name,
  );
  const columns = header.map((_, index) => `#${index + 1} AS c${index}`);
  return { from: `(SELECT row_number() OVER () AS line, ${columns.join(', ')} FROM ${file})`, header };
}
