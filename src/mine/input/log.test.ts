import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { sqlText, withDatabase } from '../database.ts';
import { DEFAULTS, type Options } from '../options.ts';
import { logFile, scratchFile } from '../testing.ts';
import { readLogs } from './log.ts';
import { readSeeds } from './seeds.ts';

async function read(paths: string | string[], options: Partial<Options> = {}) {
  const messages: string[] = [];
  const report = (message: string) =>
    message.includes('skipped') && messages.push(message.replace(/^.*log\.tsv: /, ''));
  const rows = await withDatabase(500, async (db) => {
    await readLogs(db, [paths].flat(), { ...DEFAULTS, report, ...options });
    const sql = `SELECT concat_ws('|', query, make_timestamp(seconds::BIGINT * 1000000), count) AS row FROM input.log`;
    return (await db.rows<{ row: string }>(sql)).map(({ row }) => row);
  });
  return { rows, messages };
}

const CLEAN = 'query,time,count\n"café, ""olé""",2024-01-31 10:00:00,1200\nrust,2024-02-01 00:00:00,1\n';
const ROWS = ['café, "olé"|2024-01-31 10:00:00|1200', 'rust|2024-02-01 00:00:00|1'];
const dated = (first: string, second: string) =>
  CLEAN.replace('2024-01-31 10:00:00', first).replace('2024-02-01 00:00:00', second);

describe('a log as people save it', () => {
  it.each<[string, string | Uint8Array]>([
    ['clean', CLEAN],
    ['gzipped', gzipSync(CLEAN)],
    ['with a byte-order mark', `\ufeff${CLEAN}`],
    ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['with mixed line ends', CLEAN.replace('\n', '\r\n').replace('1200\n', '1200\r')],
    ['with semicolons', CLEAN.replace(/,(?! )/g, ';')],
    [
      'with tabs and no quoting',
      'query\ttime\tcount\ncafé, "olé"\t2024-01-31 10:00:00\t1200\nrust\t2024-02-01\t1',
    ],
    ['below a padded title', `Searches,,\n,,\n${CLEAN}`],
    [
      'with empty rows and a repeated header',
      `${CLEAN.replace('rust', '\n  \n,,\nquery,time,count\n rust ')}\n`,
    ],
    ['with other spellings of the columns', CLEAN.replace('query,time,count', 'QUERY , QueryTime,Count,')],
    ['with a line break in a cell', CLEAN.replace(', "', ',\n"')],
    ['with a thousands comma', CLEAN.replace('1200', '"1,200"')],
    ['with time zones', dated('2024-01-31T12:00:00+02:00', '2024-02-01T00:00:00.000Z')],
    ['with the day first', dated('31/01/2024 10:00', '01/02/2024')],
    ['with the month first', dated('1/31/24 10:00 AM', '2/1/24 12:00 AM')],
    ['with month names', dated('31 Jan 2024 10:00:00', '"February 1, 2024"')],
    ['with Unix times', dated('1706695200', '1706745600000')],
    ['with spreadsheet serials', dated('45322.41666667', '45323')],
    [
      'as JSON Lines',
      '{"Query":"café, \\"olé\\"","time":1706695200,"count":1200}\n\n{"count":1,"query":"rust","time":"2024-02-01","url":null}',
    ],
  ])('%s', async (_, content) => {
    expect(await read(scratchFile(content))).toEqual({ rows: ROWS, messages: [] });
  });

  it('as Parquet, beside a second file', async () => {
    const parquet = scratchFile('', 'log [1].parquet');
    await withDatabase(500, (db) =>
      db.run(`COPY (FROM read_csv(${sqlText(scratchFile(CLEAN, 'a.csv'))})) TO ${sqlText(parquet)}`),
    );
    expect((await read([parquet, logFile('query', 'zig')])).rows).toEqual([...ROWS, 'zig|1']);
  });

  it('in Windows-1252, when told so, and otherwise with a word on it', async () => {
    const path = scratchFile(Buffer.from('query\ncaf\xe9 \x80\nrust', 'latin1'));
    expect((await read(path, { encoding: 'windows-1252' })).rows).toEqual(['café €|1', 'rust|1']);
    expect((await read(path)).messages).toEqual([
      expect.stringMatching(/^line 2: .*--encoding windows-1252/),
    ]);
  });

  it('with its own names for columns', async () => {
    const path = logFile('Title|Posted', 'rust|02/01/2024');
    const options = { columns: { query: 'title', time: 'posted' }, dateFormat: '%m/%d/%Y' };
    expect((await read(path, options)).rows).toEqual([ROWS[1]]);
  });

  it('loses no row between two stray quotes', async () => {
    const { rows } = await read(logFile('query|count', '"tent|1', 'rust|2', 'nail 9"|3', '"a" +b|4'));
    expect(rows).toEqual(['"tent|1', 'rust|2', 'nail 9"|3', '"a" +b|4']);
  });

  it('counts skipped rows aloud', async () => {
    expect(await read(logFile('query|count', 'a|2', '|1', '-|1', 'b|1|x', 'c|3', 'Total|5'))).toEqual({
      rows: ['a|2', 'c|3'],
      messages: [
        expect.stringMatching(/^line 5: skipped 1 row with more cells/),
        'line 3 and later: skipped 2 rows with no query',
        'line 7: skipped 1 row of totals',
      ],
    });
  });
});

it.each<[string | Uint8Array, string]>([
  ['\nsearch,time\nrust,2024-01-01', 'line 2: no column named "query" among "search, time"'],
  ['query,time\n\na,2024-01-01\nb,soon', 'line 4: cannot read the date "soon"'],
  ['query,time\na,2024-02-30', 'line 2: cannot read the date "2024-02-30"'],
  [
    'query,time\na,01/01/2024\nb,01/02/2024',
    'line 3: the date "01/02/2024" may have its day or its month first',
  ],
  ['query;count\na;1.200', 'line 2: the count "1.200" is not a whole number'],
  ['query,count\na,-1', 'line 2: the count "-1" is not a whole number'],
  ['{"query":"a"}\n{"query":', 'line 2: not a JSON object'],
  [gzipSync(CLEAN).subarray(0, 40), 'the gzip file is cut short'],
  ['', 'the file is empty'],
])('names the file, line and cause of bad input %#', async (content, message) => {
  await expect(read(scratchFile(content))).rejects.toThrow(`log.tsv: ${message}`);
});

it('reads seeds with several domains, in any letter case', async () => {
  const path = scratchFile('My seeds\n\nDomain;Entity\n"Electronics, Fruit";Apple\nfruit ;Pear\n');
  expect(await withDatabase(500, (db) => readSeeds(db, path, DEFAULTS))).toEqual([
    { entity: 'Apple', domain: 'Electronics', line: 4 },
    { entity: 'Apple', domain: 'Fruit', line: 4 },
    { entity: 'Pear', domain: 'Fruit', line: 5 },
  ]);
});
