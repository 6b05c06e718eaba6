export const MAX_TEXT_LENGTH = 500;

interface Stamp {
  id: string;
  /** Milliseconds since 1970. */
  time: number;
}

export interface TermEvent extends Stamp {
  /** A mark opened, unmarked text looked up, a mark passed over, "I know this", "Not useful". */
  type: 'open' | 'lookup' | 'pass' | 'known' | 'dismiss';
  term: string;
  sense: string | null;
  /** The regression's factors at the time, without those that were 0. */
  factors?: Record<string, number>;
}

/** Everything that Termlight learns from. Events hold keys and sense names, so they outlive any one model. */
export type ReaderEvent =
  | TermEvent
  | (Stamp & { type: 'search'; query: string })
  | (Stamp & { type: 'result'; host: string; title: string })
  // The factors of a few candidates that went unmarked, and nothing that names them: look-ups are weighed against these.
  | (Stamp & { type: 'read'; unmarked: Record<string, number>[] })
  // The reader's own word on their level in one domain, or with null in all.
  | (Stamp & { type: 'level'; domain: string | null; level: number });

/** What the reader's memory of a term is filed under. */
export const termId = ({ term, sense }: { term: string; sense: string | null }): string => sense ?? term;

export function byTime(a: ReaderEvent, b: ReaderEvent): number {
  return a.time - b.time || (a.id < b.id ? -1 : 1);
}
