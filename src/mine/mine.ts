import { dayText } from './corpus/calendar.ts';
import { Corpus } from './corpus/corpus.ts';
import { PhraseIndex } from './corpus/phrase-index.ts';
import { type Database, withDatabase } from './database.ts';
import { findEntities } from './entities/entities.ts';
import { readLogs } from './input/log.ts';
import { readSeeds } from './input/seeds.ts';
import { DEFAULTS, type Options } from './options.ts';
import { findPhrases, STRENGTH } from './phrases/cofreq.ts';
import { isNounPhrase } from './phrases/noun-phrase.ts';
import { tally } from './phrases/tally.ts';
import { byText, rounded, type Tables } from './tables.ts';

/** Mines logs for their phrases (PLEDS 3.1) and, given seeds, for entities (EI). */
export function mine(logs: string[], chosen: Partial<Options> = {}): Promise<Tables> {
  const options = { ...DEFAULTS, ...chosen };
  return withDatabase(options.megabytes, async (db) => {
    const seeds =
      typeof options.seeds === 'string' ? await readSeeds(db, options.seeds, options) : options.seeds;
    const corpus = await readCorpus(db, logs, options);
    const { vocabulary, records } = corpus;
    const { entities, contexts, hosts } = await findEntities(db, corpus, seeds, options);

    options.report('Counting phrases');
    const minCount = options.minCount ?? Math.max(2, Math.round(Math.log10(records)));
    const index = new PhraseIndex(vocabulary);
    for (const term of [...seeds.map(({ entity }) => entity), ...options.known])
      index.add(vocabulary.words(term));
    const given = index.size;
    const entityIds = entities.map(({ words }) => index.add(words));
    const givenOrFound = index.size;
    for (const words of await findPhrases(db, corpus, [{ minCount, strength: STRENGTH }])) index.add(words);
    const counted = await tally(corpus, index, options.minUsers);
    if (corpus.namesUsers) options.report(`Leaving out whatever fewer than ${options.minUsers} users typed`);

    const phrases = counted.flatMap((row, id) => {
      if (!row || (id >= given && row.count < minCount)) return [];
      return id < givenOrFound || !row.phrase.includes(' ') || isNounPhrase(row.phrase) ? [row] : [];
    });
    const spelled = entities
      .flatMap(({ domain, score, round }, at) => {
        const entity = counted[entityIds[at]]?.phrase;
        return entity ? [{ domain, entity, score: rounded(score), round }] : [];
      })
      .sort((a, b) => byText(a.domain, b.domain) || b.score - a.score || byText(a.entity, b.entity));
    return { ...describe(corpus), phrases, entities: spelled, contexts, hosts };
  });
}

export async function readCorpus(db: Database, logs: string[], options: Options): Promise<Corpus> {
  await readLogs(db, logs, options);
  options.report('Finding sessions and words');
  const corpus = await Corpus.build(db, options.headlines);
  if (corpus.records === 0) throw new Error(`${logs.join(', ')}: no records below the header`);
  return corpus;
}

function describe({ records, calendar }: Corpus): Pick<Tables, 'log' | 'totals'> {
  const { firstDay, lastDay, recentRecords, months } = calendar;
  const [first_day, last_day] = [firstDay, lastDay].map((day) => (months.length > 0 ? dayText(day) : ''));
  return {
    log: { first_day, last_day, records, recent_records: recentRecords },
    totals: Object.fromEntries(months.map(({ month, records }) => [month, records])),
  };
}
