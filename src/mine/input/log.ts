import type { Database } from '../database.ts';
import { excerpt, type Layout } from './columns.ts';
import { type Reading, type Table, withTable } from './table.ts';
import { readOddTimes, usualSeconds } from './times.ts';

export interface LogReading extends Reading {
  headlines: boolean;
  /** The file's own name for a column, where it is none of the usual ones. */
  columns: Record<string, string>;
  dateFormat?: string;
}

export const LOG_COLUMNS: Layout['names'] = {
  query: ['query'],
  time: ['time', 'QueryTime', 'timestamp', 'datetime', 'date'],
  host: ['host'],
  url: ['url', 'ClickURL'],
  user: ['user', 'AnonID', 'user_id'],
  session: ['session', 'session_id'],
  count: ['count'],
};

const LONGEST_QUERY = 2000;
const LARGEST_COUNT = 2e9;
/** 1,200 and 1 200, but not 1.200, which may be either 1200 or a fraction. */
const COUNT = `CASE
  WHEN regexp_full_match(count, '\\d{1,3}([,''\\pZ]\\d{3})+') THEN regexp_replace(count, '\\D', '', 'g')::DOUBLE
  WHEN NOT regexp_full_match(count, '\\d{1,3}\\.\\d{3}') THEN TRY_CAST(count AS DOUBLE) END`;

/** Reads and cleans logs into the view `input.log`. Users and sessions are kept only as hashes. */
export async function readLogs(db: Database, paths: string[], reading: LogReading): Promise<void> {
  const layout = { names: { ...LOG_COLUMNS }, required: ['query', ...Object.keys(reading.columns)] };
  for (const [column, name] of Object.entries(reading.columns)) layout.names[column] = [name];
  // Each row carries its line's number, so DuckDB need not keep their order.
  await db.run('CREATE SCHEMA input; SET preserve_insertion_order = false');
  for (const [index, path] of paths.entries()) {
    reading.report(`Reading ${path}`);
    await withTable(db, path, layout, reading, (table) =>
      readRows(db, `input.file_${index}`, table, reading),
    );
  }
  await db.run('RESET preserve_insertion_order');
  const files = paths.map((_, index) => `FROM input.file_${index}`).join(' UNION ALL ');
  await db.run(`CREATE VIEW input.log AS SELECT query, seconds, url, "user", session, count FROM (${files})`);
}

async function readRows(db: Database, name: string, table: Table, reading: LogReading): Promise<void> {
  await db.run(`CREATE TABLE ${name} AS
    SELECT line, ${reading.headlines ? 'query' : 'lower(query)'} AS query,
      ${reading.dateFormat ? 'NULL::UINTEGER' : usualSeconds('time')} AS seconds,
      CASE WHEN seconds IS NULL THEN time END AS odd_time,
      coalesce(host, url) AS url,
      CASE WHEN "user" IS NOT NULL THEN hash("user") END AS "user",
      CASE WHEN session IS NOT NULL THEN hash(session) END AS session,
      ${table.has('count') ? 'CASE WHEN number = floor(number) THEN TRY_CAST(number AS INTEGER) END' : '1'} AS count,
      CASE WHEN number IS NULL OR number <> floor(number) OR number NOT BETWEEN 0 AND ${LARGEST_COUNT}
        THEN source.count END AS odd_count
    FROM (SELECT *, ${COUNT} AS number FROM ${table.sql}) source
    WHERE coalesce(query, time, host, url, "user", session, source.count) IS NOT NULL`);

  const skip = async (cause: string, condition: string): Promise<void> => {
    const [{ rows, line }] = await db.rows<{ rows: number; line: number }>(
      `SELECT count(*)::INTEGER AS rows, min(line) AS line FROM ${name} WHERE ${condition}`,
    );
    if (rows === 0) return;
    table.skips.add(cause, line, rows);
    await db.run(`DELETE FROM ${name} WHERE ${condition}`);
  };
  // The AOL log writes "-" for an empty query.
  await skip('with no query', `query IS NULL OR query = '-'`);
  await skip(`with a query of over ${LONGEST_QUERY} bytes`, `strlen(query) > ${LONGEST_QUERY}`);
  if (table.has('count')) {
    const isLast = `line = (SELECT max(line) FROM ${name})`;
    await skip(
      'of totals',
      `${isLast} AND query ILIKE '%total%' AND 2 * count::BIGINT = (SELECT sum(count) FROM ${name})`,
    );
    await refuseOddCounts(db, name);
    await skip('with no count, or a count of 0', 'coalesce(count, 0) = 0');
  }
  await readOddTimes(db, name, reading.dateFormat);
  const [{ dated }] = await db.rows<{ dated: boolean }>(`SELECT count(seconds) > 0 AS dated FROM ${name}`);
  if (dated) await skip('with no time', 'seconds IS NULL');
}

async function refuseOddCounts(db: Database, name: string): Promise<void> {
  const [odd] = await db.rows<{ line: number; odd_count: string }>(
    `SELECT line, odd_count FROM ${name} WHERE odd_count IS NOT NULL ORDER BY line LIMIT 1`,
  );
  if (!odd) return;
  throw new Error(
    `line ${odd.line}: the count ${excerpt(odd.odd_count)} is not a whole number from 0 to 2 billion, such as 1200`,
  );
}
