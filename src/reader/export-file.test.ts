import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { ReaderEvent } from './events.ts';
import { ExportError, exportPart, MAX_EXPORT_BYTES, parseExport, writeExport } from './export-file.ts';

const sample = readFileSync(new URL('samples/export-1.json', import.meta.url), 'utf8');
const readExport = (text: string) => parseExport(text).events;
const seeded = { seed: 6, numRuns: 500 };

/** Anything but an `ExportError` fails the test. */
function problemOf(text: string) {
  try {
    parseExport(text);
    return null;
  } catch (error) {
    if (!(error instanceof ExportError)) throw error;
    return error.problem;
  }
}

const searches = fc
  .array(fc.string({ unit: 'binary' }))
  .map((queries) =>
    queries.map((query, time): ReaderEvent => ({ id: `${time}`, time, type: 'search', query })),
  );

it('reads the stored sample of version 1, which has an event of each type', () => {
  const { events, selection } = parseExport(sample);
  expect(events.map(({ type }) => type).join(' ')).toBe(
    'level search result open known lookup dismiss pass read',
  );
  expect(events[3]).toMatchObject({ sense: 'ebpf@systems', factors: { rarity: 0.9 } });
  expect(selection).toEqual({ threshold: 0.4, cap: 12 });
});

it('reads a file that an editor has saved with a byte order mark and other line ends', () => {
  expect(parseExport(`\ufeff${sample.replaceAll('\n', '\r\n')}`)).toEqual(parseExport(sample));
});

it('reads back any text, whole or written in parts', () => {
  fc.assert(
    fc.property(searches, fc.integer({ min: 1, max: 12 }), (events, cut) => {
      expect(readExport(writeExport(events))).toEqual(events);
      fc.pre(events.length > 0);
      const first = exportPart(events.slice(0, cut), { isFirst: true, isLast: false });
      expect(first + exportPart(events.slice(cut), { isFirst: false, isLast: true })).toBe(
        writeExport(events),
      );
    }),
    seeded,
  );
});

it('takes an event that stands twice once', () => {
  const [event] = readExport(sample);
  expect(readExport(writeExport([event, event]))).toEqual([event]);
});

it('calls any other bytes or JSON foreign', () => {
  const bytes = fc.uint8Array({ maxLength: 300 }).map((array) => new TextDecoder().decode(array));
  fc.assert(
    fc.property(fc.oneof(bytes, fc.json()), (text) => problemOf(text) === 'foreign'),
    seeded,
  );
  expect(problemOf('['.repeat(1e6))).toBe('foreign');
});

it('calls a file damaged wherever it is cut', () => {
  for (let end = sample.indexOf('version'); end < sample.trimEnd().length; end++)
    expect(problemOf(sample.slice(0, end))).toBe('damaged');
});

it('refuses a file with any value replaced, or reads one that it can write again', () => {
  const values = [...sample.matchAll(/(?<=":\s*)("[^"]*"|[\d.]+|null)/g)];
  fc.assert(
    fc.property(fc.constantFrom(...values), fc.json(), ({ index, 0: old }, value) => {
      const text = sample.slice(0, index) + value + sample.slice(index + old.length);
      if (problemOf(text)) return;
      const again = writeExport(readExport(text));
      expect(writeExport(readExport(again))).toBe(again);
    }),
    seeded,
  );
});

it.each(['1e999', '"0.9"', 'null', '101'])('names the event whose factor is %s', (value) => {
  expect(() => parseExport(sample.replace('0.9', value))).toThrow('damaged, at events.3.factors');
});

it('refuses a newer version, and a file past the limit', () => {
  expect(problemOf('{"format":"termlight-export","version":2,"log":{}}')).toBe('newer');
  expect(problemOf(' '.repeat(MAX_EXPORT_BYTES + 1))).toBe('too-large');
});
