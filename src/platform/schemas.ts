import * as v from 'valibot';

/** The engine's plain data, as it travels between the page, the worker and the card. */

const MAX_TEXT = 20_000;

export const text = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length));
export const list = <Item>(item: v.GenericSchema<Item>, length: number): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(length));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const finite = v.pipe(v.number(), v.finite());

/** A schema for each of a section's 4,000 offsets would cost as much as labelling it. */
const offsets = v.custom<number[]>(
  (input) =>
    Array.isArray(input) &&
    input.length <= 2 * MAX_TEXT &&
    input.every(
      (offset, index) => Number.isInteger(offset) && offset >= (input[index - 1] ?? 0) && offset <= MAX_TEXT,
    ),
);

export const sectionSchema = v.pipe(
  v.object({ text: text(MAX_TEXT), starts: offsets, ends: offsets, muted: offsets, code: offsets }),
  v.check(({ starts, ends }) => starts.length === ends.length),
);

export const termSchema = v.object({
  text: text(MAX_TEXT),
  start: count,
  end: count,
  term: text(MAX_TEXT),
  sense: v.nullable(text(500)),
  runnerUp: v.nullable(text(500)),
  domain: v.nullable(text(40)),
  explanation: v.nullable(text(1000)),
  factors: list(v.pipe(v.number(), v.minValue(-100), v.maxValue(100)), 100),
});

export const carrySchema = v.object({
  marked: list(v.tuple([text(MAX_TEXT), count]), 1000),
  definitions: list(v.tuple([text(MAX_TEXT), text(1000)]), 1000),
  expansions: list(v.tuple([text(500), text(1000)]), 1000),
  topic: v.nullable(v.object({ sums: list(finite, 300), words: finite })),
});

export type Term = v.InferOutput<typeof termSchema>;
export type Carry = v.InferOutput<typeof carrySchema>;
