import * as v from 'valibot';
import { clickSchema, type CardView, type Meaning, type Summary } from './card.ts';
import {
  LISTS,
  type Entry,
  type EntryPage,
  type FileOutcome,
  type Profile,
  type Status,
} from './reader-data.ts';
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
import type { Off } from './sites.ts';

/** The sender picks an event's id, so that a message sent twice is stored once. */
const eventId = v.pipe(text(64), v.nonEmpty());
/** A ticket becomes the id of its click's event. */
const ticket = eventId;
const listName = v.picklist(LISTS);
const file = v.object({ url: v.pipe(text(200), v.startsWith('blob:')) });
const nothing = v.object({});

/** What a content script may ask: only about its own text. Termlight's screens ask the same about their samples. */
export const pageRequests = {
  /** With no text, it tells whether Termlight is on for the tab, and has the engine run once before the real section. */
  label: v.object({ section: sectionSchema, index: count, carry: v.nullable(carrySchema) }),
  'look-up': v.object({ section: sectionSchema, start: count, end: count, carry: v.nullable(carrySchema) }),
  /** Marks that stayed in view unopened, and the `unmarked` sample of the sections that the reader reached. */
  read: v.object({ id: eventId, passed: list(termSchema, 500), unmarked: list(termSchema, 50) }),
  /** Sent for a click whose card is still loading: it wakes the worker, and spares `open-card` a trip to the tab. */
  'expect-card': v.object({ ticket, click: clickSchema }),
  /** For the toolbar's badge. */
  'mark-count': v.object({ count }),
  /** The worker takes these two only from a search site's top frame. */
  searched: v.object({ id: eventId, query: v.pipe(text(500), v.nonEmpty()) }),
  'result-clicked': v.object({ id: eventId, host: text(255), title: text(500) }),
};

/** What the card may ask as well. It is Termlight's own page, but stands in a frame of another's. */
export const cardRequests = {
  'open-card': v.object({ ticket }),
  'resize-card': v.object({ ticket, height: count }),
  'hide-mark': v.object({ ticket, isHidden: v.boolean() }),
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
  /** Text from a look-up box. It counts as a look-up. */
  explain: v.object({ id: eventId, text: text(300) }),
  meanings: v.object({ senses: list(text(500), 2000) }),
};

/** What only the popup, the options and the welcome page may ask. */
export const screenRequests = {
  'recent-look-ups': nothing,
  profile: nothing,
  /** With a null domain, the reader's level in general. */
  'set-level': v.object({
    id: eventId,
    domain: v.nullable(text(40)),
    level: v.pipe(v.number(), v.minValue(0), v.maxValue(6)),
  }),
  /** The rows whose text holds `query`, in any letter case. */
  entries: v.object({
    list: listName,
    query: text(500),
    offset: count,
    limit: v.pipe(count, v.maxValue(500)),
  }),
  /** Deletes rows of a list, or with null all of them, and what was learned from them. */
  forget: v.object({ list: listName, keys: v.nullable(list(text(1000), 500)) }),
  /** Learns from past searches. The screen first asks for the `history` permission, within a click. */
  'read-history': nothing,

  status: nothing,
  /** Use `exportFile` and `sendFile` for these three. */
  export: v.object({ after: v.nullable(text(100)) }),
  import: file,
  'load-model': file,
  'use-bundled-model': nothing,
  flashcards: nothing,
  /** The whole database: events, what was learned, a loaded model and the Wikipedia cache. Settings stay. */
  erase: nothing,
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
  label: Labels | { off: Off };
  'look-up': Term | null;
  read: void;
  'expect-card': void;
  'mark-count': void;
  searched: void;
  'result-clicked': void;
  /** Null unless the ticket stands for a real click. */
  'open-card': CardView | null;
  'resize-card': void;
  'hide-mark': void;
  'close-card': void;
  meaning: Meaning | null;
  feedback: void;
  'delete-events': void;
  summary: Summary;
  /** Null for text with no word in it. */
  explain: CardView | null;
  /** In the order asked. */
  meanings: (Meaning | null)[];
  'recent-look-ups': Entry[];
  profile: Profile;
  'set-level': void;
  entries: EntryPage;
  forget: void;
  /** How many searches were new to Termlight. */
  'read-history': { added: number };
  status: Status;
  export: { text: string; next: string | null };
  import: FileOutcome<{ added: number }>;
  'load-model': FileOutcome<Status['model']>;
  'use-bundled-model': void;
  /** The opened terms with their definitions, as CSV. */
  flashcards: string;
  erase: void;
}

type Schemas = typeof pageRequests & typeof cardRequests & typeof screenRequests;
export type WorkerRequests = { [Type in keyof Schemas]: v.InferOutput<Schemas[Type]> };

/** A rejection loses its message on the way in some browsers, so failures travel as values. */
export type Envelope<Value> = { value: Value } | { error: string };
