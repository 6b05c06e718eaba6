import * as v from 'valibot';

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

export const MAX_TEXT_LENGTH = 500;

const common = {
  id: v.pipe(text(100), v.nonEmpty()),
  /** Milliseconds since 1970. */
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
};

/** Everything that Termlight learns from. Events hold keys and sense names, so they outlive any one model. */
export const readerEventSchema = v.variant('type', [
  v.object({ ...common, type: v.literal('search'), query: text(MAX_TEXT_LENGTH) }),
  v.object({ ...common, type: v.literal('result'), host: text(255), title: text(MAX_TEXT_LENGTH) }),
  v.object({
    ...common,
    /** A mark opened, unmarked text looked up, a mark passed over, "I know this", "Not useful". */
    type: v.picklist(['open', 'lookup', 'pass', 'known', 'dismiss']),
    term: text(MAX_TEXT_LENGTH),
    sense: v.nullable(text(MAX_TEXT_LENGTH)),
    /** The regression's factors at the time, without those that were 0. */
    factors: v.optional(factors),
  }),
  /** The factors of a few candidates that went unmarked, and nothing that names them: look-ups are weighed against these. */
  v.object({ ...common, type: v.literal('read'), unmarked: v.pipe(v.array(factors), v.maxLength(50)) }),
  /** The reader's own word on their level in one domain, or with null in all. */
  v.object({
    ...common,
    type: v.literal('level'),
    domain: v.nullable(text(40)),
    level: v.pipe(v.number(), v.minValue(0), v.maxValue(6)),
  }),
]);

export type ReaderEvent = v.InferOutput<typeof readerEventSchema>;
export type TermEvent = Extract<ReaderEvent, { term: string }>;

/** What the reader's memory of a term is filed under. */
export const termId = ({ term, sense }: { term: string; sense: string | null }): string => sense ?? term;

export function byTime(a: ReaderEvent, b: ReaderEvent): number {
  return a.time - b.time || (a.id < b.id ? -1 : 1);
}
