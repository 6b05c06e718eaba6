import { expect, it } from 'vitest';
import { parseTime } from './time.ts';

const AFTERNOON = Date.UTC(2027, 0, 24, 15, 30);

it.each([
  '2027-01-24T15:30:00Z',
  '2027-01-24T15:30:00.000+00:00',
  '2027-01-24T17:30:00+0200',
  '2027-01-24 10:30:00-05',
  '2027-01-24 15:30',
  '2027/1/24 15:30:00 UTC',
  '24.01.2027 15:30',
  '24/01/2027 15:30',
  '1/24/2027, 3:30:00\u202fPM',
  'Sun, 24 Jan 2027 15:30:00 GMT',
  'January 24, 2027 3:30pm',
  '1800804600',
  '1800804600000',
])('reads %s', (written) => expect(parseTime(written)).toBe(AFTERNOON));

it.each(['2027-01-02', '20270102', '2-Jan-2027'])('takes %s for midnight in UTC', (written) =>
  expect(parseTime(written)).toBe(Date.UTC(2027, 0, 2)),
);

it.each([
  ['01/02/2027', 'may have its day or its month first'],
  ['2027-02-30', 'is no time'],
  ['2027-13-01', 'is no time'],
  ['2027-01-02 25:00', 'is no time'],
  ['2027-01-02 09:00 IST', 'cannot be read'],
  ['day 1', 'cannot be read'],
])('refuses %s', (written, cause) => expect(() => parseTime(written)).toThrow(cause));
