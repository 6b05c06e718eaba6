import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS, dayNumber, dayText } from '../corpus/calendar.ts';
import { mine } from '../mine.ts';
import { readTables, type Tables, writeTables } from '../tables.ts';
import { fetchTitles, type Source } from './hacker-news.ts';
import { merge } from './merge.ts';

const DAY_S = DAY_MS / 1000;

/**
 * Brings a folder's tables up to `lastDay` with newer titles, or returns null if there are none. Each day's
 * titles are kept until the tables are written, so that a run which fails can be resumed.
 */
export async function update(
  folder: string,
  source: Source,
  lastDay: number,
  report: (message: string) => void,
): Promise<Tables | null> {
  if (!existsSync(join(folder, 'log.tsv'))) throw new Error(`${folder}: no mined tables here.`);
  const earlier = readTables(folder);
  const firstDay = dayNumber(earlier.log?.last_day) + 1;
  if (Number.isNaN(firstDay)) throw new Error(`${join(folder, 'log.tsv')}: no last_day to go on from.`);

  const fetched = join(folder, '.fetched');
  mkdirSync(fetched, { recursive: true });
  let titles = '';
  for (let day = firstDay; day <= lastDay; day++) {
    const file = join(fetched, `${dayText(day)}-${source.minPoints}.jsonl`);
    if (!existsSync(file)) {
      report(`Fetching ${dayText(day)} (${day - firstDay + 1} of ${lastDay - firstDay + 1})`);
      await fetchDay(source, day, file);
    }
    titles += readFileSync(file, 'utf8');
  }

  let tables = null;
  if (titles) {
    const log = join(fetched, 'titles.jsonl');
    writeFileSync(log, titles);
    const known = earlier.phrases.map(({ phrase }) => phrase);
    tables = merge(earlier, await mine([log], { headlines: true, known, report }));
    writeTables(folder, tables);
  }
  rmSync(fetched, { recursive: true });
  return tables;
}

async function fetchDay(source: Source, day: number, file: string): Promise<void> {
  const titles = await fetchTitles(source, day * DAY_S, (day + 1) * DAY_S).catch((cause: Error) => {
    throw new Error(
      `Stopped at ${dayText(day)}: ${cause.message}. The tables are as they were; run again to resume.`,
      { cause },
    );
  });
  writeFileSync(`${file}.tmp`, titles.map((title) => `${JSON.stringify(title)}\n`).join(''));
  renameSync(`${file}.tmp`, file);
}
