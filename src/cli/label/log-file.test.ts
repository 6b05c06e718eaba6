import { expect, it } from 'vitest';
import { parseLog } from './log-file.ts';

it('gives a line without a time that of the line before, or now', () => {
  const log = '{"id":"a","text":""}\n{"id":"b","text":"","time":"1970-01-02"}\n{"id":"c","text":""}';
  expect(parseLog(log, 5).map(({ time }) => time)).toEqual([5, 86_400_000, 86_400_000]);
});

it('tells an empty `wanted` from none, whatever the line ends and letter case', () => {
  const log =
    '\r\n{"ID":1,"Text":"x","wanted":[]}\r\n \r\n\ufeff{"id":2,"text":"y","wanted":null,"url":"z"}\r\n';
  expect(parseLog(log, 0)).toEqual([
    { id: 1, text: 'x', time: 0, wanted: [] },
    { id: 2, text: 'y', time: 0 },
  ]);
});

it.each([
  ['{"id":"1"}', 'line 3: "text" is missing'],
  ['{"id":"1","text":"","known":"API"}', 'line 3: "known" must be a list of strings'],
  ['{"id":"1","text":"","ask":[7]}', 'line 3: "ask" must be a list of strings'],
  ['{"id":"1","text":"","time":"soon"}', 'line 3: the time "soon" cannot be read'],
  ['{"id":"1",', 'line 3: not valid JSON'],
  ['[]', 'line 3: not a JSON object'],
])('names the line and the cause for %s', (line, message) => {
  expect(() => parseLog(`{"id":"0","text":""}\n\n${line}`, 0)).toThrow(message);
});
