import { termKey } from '../../text/key.ts';
import { dayNumber, RECENT_DAYS } from '../corpus/calendar.ts';
import type { Monthly, Tables } from '../tables.ts';

/** Adds the counts of a later log to those of an earlier one, whose entities, contexts and hosts stand. */
export function merge(earlier: Tables, later: Tables): Tables {
  // The earlier log is gone, so what its window shares with the new one is reckoned in proportion.
  const overlap = Math.max(
    0,
    1 - (dayNumber(later.log.last_day) - dayNumber(earlier.log.last_day)) / RECENT_DAYS,
  );
  const stillRecent = (count: number): number => Math.round(count * overlap);

  const added = new Map(later.phrases.map((row) => [termKey(row.phrase), row]));
  const known = earlier.phrases.map((row) => {
    const key = termKey(row.phrase);
    const { count = 0, recent = 0, months = {} } = added.get(key) ?? {};
    added.delete(key);
    return {
      phrase: row.phrase,
      count: row.count + count,
      recent: stillRecent(row.recent) + recent,
      months: sum(row.months, months),
    };
  });
  const log = {
    first_day: earlier.log.first_day,
    last_day: later.log.last_day,
    records: earlier.log.records + later.log.records,
    recent_records: stillRecent(earlier.log.recent_records) + later.log.recent_records,
  };
  return {
    ...earlier,
    log,
    totals: sum(earlier.totals, later.totals),
    phrases: [...known, ...added.values()],
  };
}

function sum(first: Monthly, second: Monthly): Monthly {
  const total = { ...first };
  for (const [month, count] of Object.entries(second)) total[month] = (total[month] ?? 0) + count;
  return total;
}
