import { type Database, sqlText } from '../database.ts';
import { excerpt } from './columns.ts';

/** None has %z: with it, DuckDB reads 30 February as 1 March. */
const CLOCKS = ['', ' %H:%M:%S', ' %H:%M', ' %I:%M:%S %p', ' %I:%M %p', ' %H:%M:%S.%f', ' %H:%M:%S GMT'];
const CLEAR_DATES = [
  ...['%d %b %Y', '%d %B %Y', '%b %d %Y', '%B %d %Y', '%d-%b-%y', '%d-%b-%Y', '%a %d %b %Y'],
  ...['%d.%m.%y', '%d.%m.%Y', '%Y.%m.%d', '%Y-%m-%d', '%Y%m%d'],
];
const DAY_FIRST = ['%d/%m/%y', '%d/%m/%Y', '%d-%m-%y', '%d-%m-%Y'];
const MONTH_FIRST = DAY_FIRST.map((format) => format.replace(/%d(.)%m/, '%m$1%d'));
/** Spreadsheets count days from 30 December 1899. */
const SERIAL_OF_1970 = 25569;
const YEAR_2100 = 4102444800;

interface OddRow {
  line: number;
  odd_time: string;
}

/** SQL for the Unix seconds of an ISO 8601 time or a number, the quick and usual cases; else null. */
export function usualSeconds(text: string): string {
  const number = `TRY_CAST(${text} AS DOUBLE)`;
  return plausible(`CASE
    WHEN substr(${text}, 5, 1) IN ('-', '/') THEN CASE
      WHEN strlen(${text}) IN (10, 19) OR suffix(${text}, 'Z') THEN epoch(TRY_CAST(${text} AS TIMESTAMP))
      WHEN NOT regexp_matches(${text}, '(?i)[ap]m$') THEN epoch(TRY_CAST(${text} AS TIMESTAMPTZ)) END
    WHEN ${number} BETWEEN ${SERIAL_OF_1970} AND 73050 THEN round((${number} - ${SERIAL_OF_1970}) * 86400)
    WHEN ${number} >= 1e14 THEN ${number} / 1e6
    WHEN ${number} >= 1e11 THEN ${number} / 1e3
    WHEN ${number} >= 1e8 THEN ${number} END`);
}

/**
 * Fills in `seconds` of the table's rows that still hold an `odd_time`. Whether 01/02/2024 is in January
 * is settled by the file's other dates or by `format`, and never guessed.
 */
export async function readOddTimes(db: Database, table: string, format?: string): Promise<void> {
  const readings = format
    ? [seconds([format], 'odd_time')]
    : [DAY_FIRST, MONTH_FIRST].map((dates) =>
        seconds([...dates, ...CLEAR_DATES], `replace(odd_time, ',', '')`),
      );
  const firstRow = async (condition: string): Promise<OddRow | undefined> => {
    const sql = `SELECT line, odd_time FROM ${table} WHERE odd_time IS NOT NULL AND ${condition}`;
    return (await db.rows<OddRow>(`${sql} ORDER BY line LIMIT 1`))[0];
  };
  const failures: (OddRow | undefined)[] = [];
  for (const reading of readings) failures.push(await firstRow(`${reading} IS NULL`));
  const fitting = readings.filter((_, index) => !failures[index]);
  if (fitting.length === 0) {
    const { line, odd_time } = failures.reduce((a, b) => (b!.line > a!.line ? b : a))!;
    throw new Error(
      `line ${line}: cannot read the date ${excerpt(odd_time)}; write it as 2024-01-31, or give --date-format`,
    );
  }
  const unclear = fitting.length > 1 && (await firstRow(`${fitting[0]} <> ${fitting[1]}`));
  if (unclear) {
    const cause = `the date ${excerpt(unclear.odd_time)} may have its day or its month first`;
    throw new Error(`line ${unclear.line}: ${cause}; give --date-format %d/%m/%Y or %m/%d/%Y`);
  }
  await db.run(`UPDATE ${table} SET seconds = ${fitting[0]} WHERE odd_time IS NOT NULL`);
}

function seconds(dates: string[], text: string): string {
  const formats = dates.flatMap((date) =>
    /%[HI]/.test(date) ? [date] : CLOCKS.map((clock) => date + clock),
  );
  return plausible(`epoch(try_strptime(${text}, [${formats.map(sqlText).join(', ')}]))`);
}

/** A time outside 1970 to 2100 is a misreading, such as the year 24. */
function plausible(value: string): string {
  return `nullif(TRY_CAST(least(floor(coalesce(${value}, -1)), ${YEAR_2100}) AS UINTEGER), ${YEAR_2100})`;
}
