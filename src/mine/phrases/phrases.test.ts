import { expect, it } from 'vitest';
import { mine } from '../mine.ts';
import type { Options } from '../options.ts';
import { logFile } from '../testing.ts';

const FILLER = Array.from({ length: 200 }, (_, index) => `filler${index}|1`);

async function counts(rows: string[], options: Partial<Options> = {}) {
  const { phrases } = await mine([logFile('query|count', ...rows, ...FILLER)], { minCount: 3, ...options });
  return Object.fromEntries(phrases.map(({ phrase, count }) => [phrase, count]));
}

it('keeps pairs that hold together, in their usual spelling, and no stop word or rare phrase', async () => {
  const rows = ['the Star Wars|6', 'star war|2', 'cheap|300', 'hotel|300', 'cheap hotel|4', 'rare bird|2'];
  expect(await counts(rows)).toEqual({ star: 8, wars: 8, 'star wars': 8, cheap: 304, hotel: 304 });
});

it('lets a triple replace the pairs that it accounts for, with a stop word only inside', async () => {
  const found = await counts([
    'simon fraser university|9',
    'mixture of experts|5',
    'large language model|5',
    'language model|20',
  ]);
  expect(
    Object.keys(found)
      .filter((phrase) => phrase.includes(' '))
      .sort(),
  ).toEqual(['language model', 'large language model', 'mixture of experts', 'simon fraser university']);
});

it('keeps headlines to noun phrases within a clause, and tells "IT" from "it"', async () => {
  const found = await counts(
    ['Google Launches|5', 'Kernel: Panic|5', 'IT budgets|4', 'it works|9', 'GPT-4|3', 'GPT 4|1'],
    { headlines: true },
  );
  expect(found).toMatchObject({ IT: 4, 'IT budgets': 4, 'GPT-4': 4 });
  for (const phrase of ['Google Launches', 'Kernel Panic', 'it']) expect(found).not.toHaveProperty([phrase]);
});

it('counts a seed however rare or long, once a record', async () => {
  const seeds = [{ entity: 'The Lord of the Rings', domain: 'book' }];
  expect(await counts(['the lord of the rings, the lord of the rings|1'], { seeds })).toEqual({
    'the lord of the rings': 1,
  });
});

it('counts by month, and in the 30 days that end with the log', async () => {
  const log = logFile(
    'query|time',
    'rust|2024-01-31 23:59:59',
    'rust|2024-02-01',
    'rust|2024-02-20',
    'zig|2024-03-01',
  );
  expect(await mine([log])).toMatchObject({
    phrases: [{ phrase: 'rust', count: 3, recent: 2, months: { '2024-01': 1, '2024-02': 2 } }],
    totals: { '2024-01': 1, '2024-02': 2, '2024-03': 1 },
    log: { first_day: '2024-01-31', last_day: '2024-03-01', records: 4, recent_records: 3 },
  });
});
