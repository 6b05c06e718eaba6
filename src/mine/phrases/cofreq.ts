import { Gap } from '../../text/gaps.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { grown } from '../corpus/grown.ts';
import type { Database } from '../database.ts';

/** θ = (N / f)^STRENGTH / N for a phrase seen f times in N words: it falls as the log grows, as CoFreq does. */
export const STRENGTH = 0.3;
/** The share of its rarer pair's uses that a triple needs to be a phrase, and of a pair's to replace it. */
const TRIPLE_SHARE = 0.5;
const REPLACING_SHARE = 0.8;
const END = -1;

/** What a phrase must reach. */
interface Bar {
  minCount: number;
  strength: number;
}

/** PLEDS 3.1: the words, pairs and triples of a log that clear any of the bars. */
export async function findPhrases(db: Database, corpus: Corpus, bars: Bar[]): Promise<number[][]> {
  const tokens = await countGrams(db, corpus, Math.min(...bars.map(({ minCount }) => minCount)));
  const found = [];
  for (const bar of bars) found.push(await selectPhrases(db, tokens, bar));
  await db.run('DROP TABLE grams; DROP TABLE words');
  return found.flat();
}

async function selectPhrases(db: Database, tokens: number, { minCount, strength }: Bar): Promise<number[][]> {
  const size = `${tokens}::DOUBLE`;
  const passes = (f: string, left: string, right: string): string =>
    `${f} / (${left} * ${right}) >= pow(${size} / ${f}, ${strength}) / ${size}`;
  const [first, second, third] = await db.integers(`
    WITH pairs AS MATERIALIZED (
      SELECT a, b, sum(n)::DOUBLE AS f FROM grams GROUP BY ALL HAVING f >= ${minCount}
    ), triples AS MATERIALIZED (
      SELECT t.a, t.b, t.c, t.f, ab.f AS f_ab, bc.f AS f_bc
      FROM (
        SELECT a, b, c, sum(n)::DOUBLE AS f FROM grams SEMI JOIN pairs USING (a, b)
        WHERE c <> ${END} GROUP BY ALL HAVING f >= ${minCount}
      ) t
      JOIN pairs ab ON (ab.a, ab.b) = (t.a, t.b) JOIN pairs bc ON (bc.a, bc.b) = (t.b, t.c)
      JOIN words x ON x.word = t.a JOIN words z ON z.word = t.c
      WHERE NOT x.stop AND NOT z.stop AND t.f >= ${TRIPLE_SHARE} * least(ab.f, bc.f)
        AND ${passes('t.f', 'ab.f', 'z.f')} AND ${passes('t.f', 'x.f', 'bc.f')}
    ), replaced AS (
      SELECT a, b FROM triples WHERE f >= ${REPLACING_SHARE} * f_ab
      UNION SELECT b, c FROM triples WHERE f >= ${REPLACING_SHARE} * f_bc
    )
    SELECT word, ${END}, ${END} FROM words WHERE NOT stop AND f >= ${minCount}
    UNION ALL
    SELECT a, b, ${END} FROM pairs ANTI JOIN replaced USING (a, b)
    JOIN words x ON x.word = a JOIN words y ON y.word = b
    WHERE NOT x.stop AND NOT y.stop AND ${passes('pairs.f', 'x.f', 'y.f')}
    UNION ALL
    SELECT a, b, c FROM triples
    ORDER BY ALL`);
  return Array.from(first, (word, row) => [word, second[row], third[row]].filter((each) => each !== END));
}

/** Fills `words` with the frequent words, and `grams` with each run of two or three of them. Returns the log's length in words. */
async function countGrams(db: Database, corpus: Corpus, minCount: number): Promise<number> {
  const { keys, isStop } = corpus.vocabulary;
  const counts = new Float64Array(keys.length);
  await corpus.scan(({ words, tokenStarts, totals }, query) => {
    for (let at = tokenStarts[query]; at < tokenStarts[query + 1]; at++) counts[words[at]] += totals[query];
  });
  const frequent = Int32Array.from(keys.keys()).filter((word) => counts[word] >= minCount);
  const capped = (count: number): number => Math.min(count, 2 ** 31 - 1);
  await db.run(`CREATE TABLE words (word INTEGER, f DOUBLE, stop BOOLEAN);
    CREATE TABLE grams (a INTEGER, b INTEGER, c INTEGER, n INTEGER)`);
  await db.append('words', [
    frequent,
    frequent.map((word) => capped(counts[word])),
    frequent.map((word) => +isStop[word]),
  ]);

  const isFrequent = Uint8Array.from(counts, (count) => Number(count >= minCount));
  let columns = [0, 0, 0, 0].map(() => new Int32Array(0));
  for await (const { size, words, gaps, tokenStarts, totals } of corpus.blocks()) {
    const [a, b, c, n] = (columns = columns.map((column) => grown(column, words.length)));
    let rows = 0;
    const continues = (at: number, end: number): boolean =>
      at < end && gaps[at] <= Gap.Slash && isFrequent[words[at]] === 1;
    for (let query = 0; query < size; query++) {
      for (let at = tokenStarts[query], end = tokenStarts[query + 1]; at < end; at++) {
        if (!isFrequent[words[at]] || !continues(at + 1, end)) continue;
        a[rows] = words[at];
        b[rows] = words[at + 1];
        c[rows] = continues(at + 2, end) ? words[at + 2] : END;
        n[rows++] = capped(totals[query]);
      }
    }
    await db.append(
      'grams',
      columns.map((column) => column.subarray(0, rows)),
    );
  }
  return counts.reduce((sum, count) => sum + count, 0);
}
