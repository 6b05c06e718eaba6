import { parseArgs } from 'node:util';
import { DAY_MS, dayNumber, dayText } from '../mine/corpus/calendar.ts';
import { update } from '../mine/update/update.ts';
import { UsageError } from './errors.ts';
import { plainLine, print } from './terminal.ts';
import { wholeNumber } from './whole-number.ts';

const FOLDER = 'data/mined';
const API = 'https://hn.algolia.com/api/v1/search_by_date';
const MIN_POINTS = 10;

export const help = `Usage: termlight update [DIR]

Fetches the Hacker News titles that are newer than the mined tables in DIR (${FOLDER}), adds them to the
counts of known phrases, and mines new phrases from them. If it fails, run it again: it resumes.

  --until YYYY-MM-DD  the last day to fetch (yesterday, in UTC)
  --min-points N      leave out stories with fewer points (${MIN_POINTS})
  --api URL           another server that answers as ${API} does

Examples:
  termlight update && npm run build
  termlight update mined --until 2026-12-31`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      until: { type: 'string' },
      'min-points': { type: 'string' },
      api: { type: 'string', default: API },
    },
  });
  if (positionals.length > 1) throw new UsageError('Name one folder of tables: termlight update DIR');
  if (!URL.canParse(values.api)) throw new UsageError(`--api takes a web address, not "${values.api}"`);
  // Only whole days, or the rest of today would never be counted.
  const yesterday = Math.floor(Date.now() / DAY_MS) - 1;
  const { until = dayText(yesterday) } = values;
  if (!Number.isInteger(dayNumber(until)) || dayText(dayNumber(until)) !== until) {
    throw new UsageError(`--until takes a day such as 2026-12-31, not "${until}"`);
  }
  const [folder = FOLDER] = positionals;
  const source = {
    api: values.api,
    minPoints: wholeNumber('min-points', values['min-points'], 0, 1e5) ?? MIN_POINTS,
  };
  const tables = await update(folder, source, Math.min(dayNumber(until), yesterday), (message) =>
    console.error(plainLine(message)),
  );
  await print(
    tables
      ? `${folder} now ends on ${tables.log.last_day}.`
      : `There are no newer titles: ${folder} is as it was.`,
  );
}
