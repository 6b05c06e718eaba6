import { Corpus } from './corpus/corpus.ts';
import { PhraseIndex } from './corpus/phrase-index.ts';
import { withDatabase } from './database.ts';
import { readLogs } from './input/log.ts';
import type { Seed } from './input/seeds.ts';
import { dayText, readCalendar } from './phrases/calendar.ts';
import { findPhrases } from './phrases/cofreq.ts';
import { isNounPhrase } from './phrases/noun-phrase.ts';
import { tally } from './phrases/tally.ts';
import type { Tables } from './tables.ts';

export async function mine(logs: string[], seeds: Seed[]): Promise<Tables> {
  return withDatabase(1200, async (db) => {
    await readLogs(db, logs, { headlines: true, columns: {}, encoding: 'utf-8', report: console.error });
    const corpus = await Corpus.build(db, true);
    const index = new PhraseIndex(corpus.vocabulary);
    for (const seed of seeds) index.add(corpus.vocabulary.words(seed.entity));
    const given = index.size;
    for (const words of await findPhrases(db, corpus, 6)) index.add(words);
    const calendar = await readCalendar(corpus);
    const phrases = (await tally(corpus, index, calendar, 3))
      .filter((row, id) => row && (id < given || !row.phrase.includes(' ') || isNounPhrase(row.phrase)))
      .map((row) => row!);
    const log = {
      first_day: dayText(calendar.firstDay),
      last_day: dayText(calendar.lastDay),
      records: corpus.records,
      recent_records: calendar.recentRecords,
    };
    const totals = Object.fromEntries(calendar.months.map(({ month, records }) => [month, records]));
    return { log, totals, phrases, entities: [], contexts: [], hosts: [] };
  });
}
