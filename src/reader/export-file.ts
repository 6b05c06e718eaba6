import * as v from 'valibot';
import { readerEventSchema } from './event-schema.ts';
import type { ReaderEvent } from './events.ts';

const FORMAT = 'termlight-export';
const EXPORT_VERSION = 1;

/** Several times what a full log takes. */
export const MAX_EXPORT_BYTES = 200_000_000;
const TOO_LARGE = `This file is larger than any Termlight export (${MAX_EXPORT_BYTES / 1e6} MB at most).`;

export class ExportError extends Error {
  constructor(
    readonly problem: 'foreign' | 'damaged' | 'newer' | 'too-large',
    message: string,
  ) {
    super(message);
  }
}

const envelopeSchema = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

const contentsSchema = v.object({
  /** The two settings that decide which terms are marked. */
  selection: v.optional(
    v.object({
      threshold: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
      cap: v.pipe(v.number(), v.minValue(1), v.maxValue(100)),
    }),
  ),
  events: v.array(readerEventSchema),
});
export type ExportContents = v.InferOutput<typeof contentsSchema>;

/** An export is its parts, joined. It has a line for each event. */
export function exportPart(
  events: ReaderEvent[],
  { isFirst, isLast }: { isFirst: boolean; isLast: boolean },
  selection?: ExportContents['selection'],
): string {
  const head = JSON.stringify({ format: FORMAT, version: EXPORT_VERSION, selection, events: [] }).slice(
    0,
    -2,
  );
  const lines = events.map(
    (event, index) => `${isFirst && index === 0 ? '' : ','}\n${JSON.stringify(event)}`,
  );
  return `${isFirst ? head : ''}${lines.join('')}${isLast ? '\n]}\n' : ''}`;
}

export const writeExport = (events: ReaderEvent[]): string =>
  exportPart(events, { isFirst: true, isLast: true });

/** Returns all of the file, or throws an `ExportError` with a message for the reader. */
export function parseExport(text: string): ExportContents {
  if (text.length > MAX_EXPORT_BYTES) throw new ExportError('too-large', TOO_LARGE);
  const json = parseJson(text);
  if (!v.is(envelopeSchema, json)) {
    const isCutShort = json === undefined && text.slice(0, 100).includes(FORMAT);
    if (isCutShort) throw new ExportError('damaged', 'This export is cut short or damaged.');
    throw new ExportError('foreign', 'This is not a Termlight export.');
  }
  if (json.version > EXPORT_VERSION) {
    throw new ExportError('newer', 'This export comes from a newer Termlight. Update Termlight to read it.');
  }
  const { success, output, issues } = v.safeParse(contentsSchema, json, { abortEarly: true });
  if (!success) throw new ExportError('damaged', `This export is damaged, at ${v.getDotPath(issues[0])}.`);
  return { ...output, events: [...new Map(output.events.map((event) => [event.id, event])).values()] };
}

function parseJson(text: string): unknown {
  try {
    // Trimming also drops the byte order mark that some editors add.
    return JSON.parse(text.trimStart());
  } catch {
    return undefined;
  }
}
