import * as v from 'valibot';
import type { CardView, Meaning, Summary } from './card.ts';
import {
  carrySchema,
  count,
  list,
  sectionSchema,
  termSchema,
  text,
  type Carry,
  type Term,
} from './schemas.ts';
import type { Settings } from './settings.ts';

/** The sender picks an event's id, so that a message sent twice is stored once. */
const eventId = text(64);
const ticket = text(64);

/** What a content script may ask: only about its own text. Termlight's screens ask the same about their samples. */
export const pageRequests = {
  label: v.object({ section: sectionSchema, index: count, carry: v.nullable(carrySchema) }),
  'look-up': v.object({ section: sectionSchema, start: count, end: count, carry: v.nullable(carrySchema) }),
  /** Marks that stayed in view unopened, and the `unmarked` sample of the sections that the reader reached. */
  read: v.object({ id: eventId, passed: list(termSchema, 500), unmarked: list(termSchema, 50) }),
};

/** What only Termlight's own screens, the card among them, may ask. */
export const screenRequests = {
  'open-card': v.object({ ticket }),
  'resize-card': v.object({ ticket, height: count }),
  'close-card': v.object({ ticket }),
  meaning: v.object({ sense: text(500) }),
  feedback: v.object({ id: eventId, verdict: v.picklist(['known', 'dismiss']), term: termSchema }),
  'delete-events': v.object({ ids: list(text(100), 10_000) }),
  summary: v.object({
    text: text(300),
    sense: v.nullable(text(500)),
    domain: v.nullable(text(40)),
    surroundings: text(2000),
  }),
};

export interface Labels {
  marks: Term[];
  /** Terms that would be marked, but stand only in links and headings. */
  muted: Term[];
  /** A sample, to be handed back in `read`. */
  unmarked: Term[];
  carry: Carry;
  markStyle: Settings['markStyle'];
}

export interface WorkerReplies {
  label: Labels | { off: 'paused' | 'site-off' };
  'look-up': Term | null;
  read: void;
  /** Null unless the ticket stands for a real click. */
  'open-card': CardView | null;
  'resize-card': void;
  'close-card': void;
  meaning: Meaning | null;
  feedback: void;
  'delete-events': void;
  summary: Summary;
}

type Schemas = typeof pageRequests & typeof screenRequests;
export type WorkerRequests = { [Type in keyof Schemas]: v.InferOutput<Schemas[Type]> };

/** A rejection loses its message on the way in some browsers, so failures travel as values. */
export type Envelope<Value> = { value: Value } | { error: string };
