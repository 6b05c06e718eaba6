const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Each spelling of a date. `a` and `b` are a day and a month in unknown order. */
const DATES = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
  /^(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})/,
  /^(?<a>\d\d?)[-/](?<b>\d\d?)[-/](?<year>\d{4})/,
  /^(?:[a-z]+,? )?(?<day>\d\d?)[- ](?<month>[a-z]{3})[a-z]*\.?,?[- ](?<year>\d{4})/,
  /^(?:[a-z]+,? )?(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?),? (?<year>\d{4})/,
];
const CLOCK = /^(?:t|,? )(\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?) ?(?:z|utc|gmt)?([+-]\d\d)?:?(\d\d)?$/;

/** Milliseconds since 1970. A time with no zone is in UTC, so a log gives the same result everywhere. */
export function parseTime(written: string): number {
  const text = written.replace(/\s+/g, ' ').trim().toLowerCase();
  if (/^\d{9,10}(\.\d+)?$/.test(text)) return Number(text) * 1000;
  if (/^\d{12,13}$/.test(text)) return Number(text);
  const refuse = (cause: string): never => {
    throw new Error(`the time "${written.slice(0, 40)}" ${cause}; write it as 2027-01-31T09:00:00Z`);
  };

  const date = DATES.map((pattern) => pattern.exec(text)).find(Boolean) ?? refuse('cannot be read');
  const { year, a, b, ...named } = date.groups!;
  if (a && +a !== +b && Math.max(+a, +b) <= 12) refuse('may have its day or its month first');
  const { day, month } = a ? { day: Math.max(+a, +b), month: String(Math.min(+a, +b)) } : named;
  const monthName = MONTHS.includes(month) ? month : MONTHS[+month - 1];
  const calendarDay = `${day} ${monthName} ${year}`;
  const exists = monthName && new Date(`${calendarDay} utc`).getUTCDate() === +day;

  const rest = text.slice(date[0].length) || ' 0:00';
  const [, clock, hours = '+00', minutes = '00'] = CLOCK.exec(rest) ?? refuse('cannot be read');
  const time = Date.parse(`${calendarDay} ${clock.replace(/ ?(?=[ap]m)/, ' ')} utc${hours}${minutes}`);
  return exists && time >= 0 ? time : refuse('is no time since 1970');
}
