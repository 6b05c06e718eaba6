import * as v from 'valibot';
import { readerEventSchema, type ReaderEvent } from './events.ts';

const FORMAT = 'termlight-export';
const EXPORT_VERSION = 1;

/** Several times what a full log takes. */
export const MAX_EXPORT_BYTES = 200_000_000;
export const TOO_LARGE = `This file is larger than any Termlight export (${MAX_EXPORT_BYTES / 1e6} MB at most).`;

const envelopeSchema = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  events: v.optional(v.unknown()),
});

export function writeExport(events: ReaderEvent[]): string {
  const lines = events.map((event) => JSON.stringify(event)).join(',\n');
  return `{"format":"${FORMAT}","version":${EXPORT_VERSION},"events":[\n${lines}\n]}\n`;
}

/** Returns all of the file's events, or throws a message for the reader. */
export function readExport(text: string): ReaderEvent[] {
  if (text.length > MAX_EXPORT_BYTES) throw new Error(TOO_LARGE);
  const envelope = v.safeParse(envelopeSchema, parseJson(text));
  if (!envelope.success) throw new Error('This is not a Termlight export.');
  if (envelope.output.version > EXPORT_VERSION) {
    throw new Error('This export comes from a newer Termlight. Update Termlight to read it.');
  }
  const events = v.safeParse(v.array(readerEventSchema), envelope.output.events, { abortEarly: true });
  if (!events.success)
    throw new Error(`This export is damaged, at events.${v.getDotPath(events.issues[0]) ?? ''}.`);
  return [...new Map(events.output.map((event) => [event.id, event])).values()];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const isOurs = text.slice(0, 100).includes(FORMAT);
    throw new Error(isOurs ? 'This export is cut short or damaged.' : 'This is not a Termlight export.', {
      cause,
    });
  }
}
