/**
 * The model file: a header, then tables of little-endian numbers, each aligned to 8 bytes so that a typed array
 * can view it in place. docs/formats.md describes the layout.
 */
const MODEL_VERSION = 1;

const MAGIC = 0x4d4c5454; // "TTLM"
enum Header {
  Magic,
  Version,
  ByteLength,
  Checksum,
  Lengths,
}

// A table named `…Ends` cuts the one after it into rows: row `i` ends at `ends[i]`, where the next starts.
const LEXICON_TYPES = {
  // A row for each word and phrase, in the order of their keys' hashes.
  bucketEnds: Uint32Array,
  keyHashes: Float64Array,
  classes: Uint16Array,
  followers: Uint16Array,
  roles: Uint8Array,
  commonness: Uint8Array,
  logCount: Uint8Array,
  logRecent: Uint8Array,
  minedDomain: Uint8Array,
  nounNode: Uint16Array,
  topicRow: Uint16Array,
  spellingRow: Uint16Array,
  // A row for each key that spells a glossary term: its forms, and the words of its everyday meanings.
  formEnds: Uint32Array,
  formSense: Uint16Array,
  formTraits: Uint8Array,
  formCaseHash: Uint16Array,
  rivalEnds: Uint32Array,
  rivalWords: Uint16Array,
};

/** A row for each sense, in the order of their names' hashes. */
const SENSE_TYPES = {
  senseDomains: Uint8Array,
  senseDifficulty: Uint8Array,
  senseKind: Uint8Array,
  senseTraits: Uint8Array,
  senseNode: Uint16Array,
  senseLogCount: Uint8Array,
  senseLogRecent: Uint8Array,
  cueEnds: Uint32Array,
  cueWords: Uint16Array,
  glossEnds: Uint32Array,
  glossWords: Uint16Array,
  relativeEnds: Uint32Array,
  relatives: Uint16Array,
  trendEnds: Uint32Array,
  trendCounts: Uint16Array,
  senseNameEnds: Uint32Array,
  senseNames: Uint8Array,
  senseTextEnds: Uint32Array,
  senseTexts: Uint8Array,
};

const TABLE_TYPES = {
  ...LEXICON_TYPES,
  ...SENSE_TYPES,
  senseHashes: Float64Array,
  // What a word says of its text's subject; the noun tree; the domains of query contexts and hosts.
  topics: Int8Array,
  topicWeight: Uint8Array,
  nodeParent: Uint16Array,
  nodeDepth: Uint8Array,
  clueHashes: Float64Array,
  clueDomain: Uint8Array,
  clueWeight: Uint8Array,
  // The two regressions' shipped weights, and short lists of names (see `Label`).
  weights: Float32Array,
  senseWeights: Float32Array,
  labelEnds: Uint32Array,
  labels: Uint8Array,
};

type TableName = keyof typeof TABLE_TYPES;
export type Tables = { [Name in TableName]: (typeof TABLE_TYPES)[Name]['prototype'] };
export type LexiconTables = Record<keyof typeof LEXICON_TYPES, ArrayLike<number>>;
export type SenseTables = Record<keyof typeof SENSE_TYPES, ArrayLike<number>>;

/** The rows of the `labels` table, each a list joined by tabs. */
export enum Label {
  Date,
  Domains,
  Kinds,
  Factors,
  SenseFactors,
  Months,
}

const TABLE_NAMES = Object.keys(TABLE_TYPES) as TableName[];
const aligned = (bytes: number): number => Math.ceil(bytes / 8) * 8;
const HEADER_BYTES = aligned(4 * (Header.Lengths + TABLE_NAMES.length));

const PROBLEMS = {
  foreign: 'This is not a Termlight model file.',
  newer: 'This model file needs a newer Termlight.',
  damaged: 'This model file is damaged or incomplete.',
};

export class ModelError extends Error {
  constructor(readonly problem: keyof typeof PROBLEMS) {
    super(PROBLEMS[problem]);
  }
}

export function packTables(contents: Record<TableName, ArrayLike<number>>): ArrayBuffer {
  const arrays = TABLE_NAMES.map((name) => new TABLE_TYPES[name](contents[name]));
  arrays.forEach((array, index) => {
    const name = TABLE_NAMES[index];
    const fits = array instanceof Float32Array || array.every((value, row) => value === contents[name][row]);
    if (!fits) throw new Error(`The model's table ${name} holds a number that its type cannot.`);
  });
  const buffer = new ArrayBuffer(
    arrays.reduce((sum, array) => sum + aligned(array.byteLength), HEADER_BYTES),
  );
  const header = new Uint32Array(buffer);
  header.set([MAGIC, MODEL_VERSION, buffer.byteLength, 0, ...arrays.map((array) => array.length)]);
  let offset = HEADER_BYTES;
  for (const array of arrays) {
    new Uint8Array(buffer).set(new Uint8Array(array.buffer), offset);
    offset += aligned(array.byteLength);
  }
  header[Header.Checksum] = checksum(buffer);
  return buffer;
}

/** Views the tables without copying or reading them. `checksum` also tells one model from another. */
export function viewTables(buffer: ArrayBuffer): { tables: Tables; checksum: number } {
  const header = new Uint32Array(buffer, 0, Math.min(HEADER_BYTES, buffer.byteLength) >> 2);
  if (header[Header.Magic] !== MAGIC) throw new ModelError('foreign');
  if (header[Header.Version] > MODEL_VERSION) throw new ModelError('newer');
  if (header[Header.Version] !== MODEL_VERSION || header[Header.ByteLength] !== buffer.byteLength) {
    throw new ModelError('damaged');
  }
  let offset = HEADER_BYTES;
  const views = TABLE_NAMES.map((name, index) => {
    const length = header[Header.Lengths + index];
    const start = offset;
    offset += aligned(length * TABLE_TYPES[name].BYTES_PER_ELEMENT);
    if (!(offset <= buffer.byteLength)) throw new ModelError('damaged');
    return [name, new TABLE_TYPES[name](buffer, start, length)];
  });
  return { tables: Object.fromEntries(views) as Tables, checksum: header[Header.Checksum] };
}

/** Reads every byte, so it is for a file from outside, not for each start of the worker. */
export function verifyModelFile(buffer: ArrayBuffer): void {
  if (viewTables(buffer).checksum !== checksum(buffer)) throw new ModelError('damaged');
}

function checksum(buffer: ArrayBuffer): number {
  const words = new Uint32Array(buffer, 0, buffer.byteLength >> 2);
  let sum = 0;
  for (let index = Header.Lengths; index < words.length; index++) {
    sum = Math.imul(sum ^ words[index], 0x01000193);
    sum ^= sum >>> 15;
  }
  return sum >>> 0;
}

export const rowStart = (ends: Uint32Array, row: number): number => (row > 0 ? ends[row - 1] : 0);

const utf8 = new TextDecoder();

export function textRow(ends: Uint32Array, bytes: Uint8Array, row: number): string {
  return utf8.decode(bytes.subarray(rowStart(ends, row), ends[row]));
}
