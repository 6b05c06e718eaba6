import * as v from 'valibot';
import { MAX_TEXT_LENGTH, type ReaderEvent } from './events.ts';

const text = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length));
/** One check for all of an event's factors: a schema for each would take most of an import's time. */
const factors = v.custom<Record<string, number>>((input) => {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return false;
  const entries = Object.entries(input);
  return (
    entries.length <= 100 &&
    entries.every(([name, value]) => name.length <= 40 && typeof value === 'number' && Math.abs(value) <= 100)
  );
});

const common = {
  id: v.pipe(text(100), v.nonEmpty()),
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
};

export const readerEventSchema: v.GenericSchema<ReaderEvent> = v.variant('type', [
  v.object({ ...common, type: v.literal('search'), query: text(MAX_TEXT_LENGTH) }),
  v.object({ ...common, type: v.literal('result'), host: text(255), title: text(MAX_TEXT_LENGTH) }),
  v.object({
    ...common,
    type: v.picklist(['open', 'lookup', 'pass', 'known', 'dismiss']),
    term: text(MAX_TEXT_LENGTH),
    sense: v.nullable(text(MAX_TEXT_LENGTH)),
    factors: v.optional(factors),
  }),
  v.object({ ...common, type: v.literal('read'), unmarked: v.pipe(v.array(factors), v.maxLength(50)) }),
  v.object({
    ...common,
    type: v.literal('level'),
    domain: v.nullable(text(40)),
    level: v.pipe(v.number(), v.minValue(0), v.maxValue(6)),
  }),
]);
