import fc from 'fast-check';
import { expect, it } from 'vitest';
import { builtModel } from '../cli/built.ts';
import { packTables, verifyModelFile, viewTables } from './format.ts';

const { tables } = builtModel();
const small = Object.fromEntries(
  Object.entries(tables).map(([name, table]) => [name, table.slice(0, 5)]),
) as typeof tables;
const file = packTables(small);

it('reads back what was packed', () => {
  expect(viewTables(file).tables).toEqual(small);
  expect(() => verifyModelFile(file)).not.toThrow();
});

it('refuses a number that its table cannot hold', () => {
  expect(() => packTables({ ...small, senseNode: [70_000] })).toThrow('senseNode');
});

it('names a newer version', () => {
  const newer = file.slice(0);
  new Uint32Array(newer)[1]++;
  expect(() => viewTables(newer)).toThrow('needs a newer Termlight');
});

it('refuses any other bytes with a message of its own', () => {
  const place = fc.nat(file.byteLength - 1);
  const damaged = fc.oneof(
    fc.uint8Array().map((bytes) => bytes.slice().buffer),
    place.map((length) => file.slice(0, length)),
    fc.tuple(place, fc.integer({ min: 1, max: 255 })).map(([at, bits]) => {
      const bytes = new Uint8Array(file.slice(0));
      bytes[at] ^= bits;
      return bytes.buffer;
    }),
  );
  fc.assert(
    fc.property(damaged, (bytes) => void expect(() => verifyModelFile(bytes)).toThrow(/model file/)),
    { seed: 1, numRuns: 1000 },
  );
});
