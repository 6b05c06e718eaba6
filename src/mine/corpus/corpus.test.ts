import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withDatabase } from '../database.ts';
import { readCorpus } from '../mine.ts';
import { DEFAULTS } from '../options.ts';
import { logFile } from '../testing.ts';
import { PairSums } from './pair-table.ts';

/** The queries of each session, and the hosts. */
function read(log: string) {
  return withDatabase(500, async (db) => {
    const corpus = await readCorpus(db, [log], DEFAULTS);
    const sessions: string[][] = [];
    await corpus.scan(({ words, tokenStarts, clickStarts, sessions: ids }, query) => {
      (sessions[ids[clickStarts[query]]] ??= []).push(corpus.vocabulary.keys[words[tokenStarts[query]]]);
    });
    return { sessions: sessions.flatMap((queries) => queries.sort().join('')).sort(), hosts: corpus.hosts };
  });
}

it('ends a session after more than 30 idle minutes, and keeps only the host of a click', async () => {
  const log = logFile(
    'AnonID|Query|QueryTime|ItemRank|ClickURL',
    '1|c|2006-03-01 11:00:00|1|http://www.IMDb.com/title?id=1',
    '1|a|2006-03-01 10:00:00',
    '2|e|2006-03-01 10:10:00|2|https://me@imdb.com:8080',
    '1|d|2006-03-01 11:30:01||',
    '1|b|2006-03-01 10:30:00|1|en.wikipedia.org/wiki/B',
  );
  expect(await read(log)).toEqual({ sessions: ['abc', 'd', 'e'], hosts: ['en.wikipedia.org', 'imdb.com'] });
});

it("keeps a log's own sessions, however long", async () => {
  const log = logFile('query|session|time', 'a|x|2024-01-01', 'b|y|2024-01-01', 'c|x|2024-01-09');
  expect((await read(log)).sessions).toEqual(['ac', 'b']);
});

it('keeps apart two queries that DuckDB hashes alike', async () => {
  const log = logFile('query', 'bobex dobex febex', 'bobex dabex febox');
  const { keys } = await withDatabase(500, async (db) => (await readCorpus(db, [log], DEFAULTS)).vocabulary);
  expect(keys.toSorted()).toEqual(['bobex', 'dabex', 'dobex', 'febex', 'febox']);
});

it('sums by pair as a Map does', () => {
  const pair = fc.tuple(fc.integer({ min: -1, max: 60 }), fc.oneof(fc.nat(20), fc.integer()));
  const property = fc.property(fc.array(pair, { maxLength: 4000, size: 'max' }), (pairs) => {
    const table = new PairSums();
    const expected = new Map<string, number>();
    for (const [first, second] of pairs) {
      table.increase(first, second, 1);
      expected.set(`${first} ${second}`, (expected.get(`${first} ${second}`) ?? 0) + 1);
    }
    const rows = Array.from({ length: table.size }, (_, id) => [
      `${table.first(id)} ${table.second(id)}`,
      table.sums[id],
    ]);
    expect(rows).toEqual([...expected]);
    expect(table.find(61, 0)).toBe(-1);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
