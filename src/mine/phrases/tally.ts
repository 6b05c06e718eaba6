import { Audience } from '../corpus/audience.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { PhraseIndex } from '../corpus/phrase-index.ts';
import { NONE } from '../corpus/sessions.ts';
import type { Phrase } from '../tables.ts';
import { RECENT_DAYS } from '../corpus/calendar.ts';
import { MonthlyCounts } from './monthly-counts.ts';
import { Spellings } from './spellings.ts';

/** Counts the records that hold each phrase of the index. Null stands for one that too few users typed, or none. */
export async function tally(
  corpus: Corpus,
  index: PhraseIndex,
  minUsers: number,
): Promise<(Phrase | null)[]> {
  const { lastDay, months, monthOf } = corpus.calendar;
  const totals = new Float64Array(index.size);
  const recent = new Float64Array(index.size);
  const monthly = new MonthlyCounts(index.size, months.length);
  const spellings = new Spellings(corpus.vocabulary, index.size);
  const audience = new Audience(index.size, minUsers, corpus.namesUsers);
  const lastSeen = new Int32Array(index.size);
  let serial = 0;

  await corpus.scan((block, query) => {
    const { clickStarts, days, counts } = block;
    serial++;
    index.match(block, query, (phrase, start, end) => {
      spellings.add(phrase, block, start, end, block.totals[query]);
      if (lastSeen[phrase] === serial) return;
      lastSeen[phrase] = serial;
      totals[phrase] += block.totals[query];
      audience.addQuery(phrase, block, query);
      for (let click = clickStarts[query]; click < clickStarts[query + 1]; click++) {
        if (days[click] === NONE) continue;
        monthly.add(phrase, monthOf[days[click]], counts[click]);
        if (days[click] > lastDay - RECENT_DAYS) recent[phrase] += counts[click];
      }
    });
  });

  const phrases = Array.from(totals, (count, id): Phrase | null =>
    count > 0 && audience.isWide(id)
      ? { phrase: spellings.best(id), count, recent: recent[id], months: {} }
      : null,
  );
  monthly.forEach((id, month, count) => {
    const phrase = phrases[id];
    if (phrase) phrase.months[months[month].month] = count;
  });
  return phrases;
}
