import { NONE } from './sessions.ts';

export const DAY_MS = 86_400_000;
/** PLEDS's window. It ends at the log's last day. */
export const RECENT_DAYS = 30;

export const dayText = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
export const dayNumber = (text: string): number => Date.parse(text) / DAY_MS;

/** When a log's records were made. Days count from 1970, and are NONE in a log without times. */
interface Calendar {
  firstDay: number;
  lastDay: number;
  recentRecords: number;
  /** The log's months in order, as YYYY-MM, with their numbers of records. */
  months: { month: string; records: number }[];
  /** For each day with a record, its place in `months`. */
  monthOf: Int32Array;
}

/** `daily` holds the number of records of each day. */
export function calendarOf(daily: Map<number, number>): Calendar {
  const days = [...daily.keys()].sort((a, b) => a - b);
  const [firstDay = NONE, lastDay = NONE] = [days[0], days.at(-1)];
  const calendar: Calendar = {
    firstDay,
    lastDay,
    recentRecords: 0,
    months: [],
    monthOf: new Int32Array(lastDay + 1),
  };
  for (const day of days) {
    const month = dayText(day).slice(0, 7);
    if (calendar.months.at(-1)?.month !== month) calendar.months.push({ month, records: 0 });
    calendar.monthOf[day] = calendar.months.length - 1;
    calendar.months.at(-1)!.records += daily.get(day)!;
    if (day > lastDay - RECENT_DAYS) calendar.recentRecords += daily.get(day)!;
  }
  return calendar;
}
