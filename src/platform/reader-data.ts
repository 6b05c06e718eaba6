/** What the screens are told of the reader's own data. */

/** `opened` includes look-ups of unmarked text; `results` are the clicks on search results. */
export const LISTS = ['known', 'dismissed', 'opened', 'searches', 'results'] as const;
export type ListName = (typeof LISTS)[number];

/** A row of a list: one term, query or result, for all of its events. */
export interface Entry {
  /** What `forget` takes. */
  key: string;
  text: string;
  sense: string | null;
  domain: string | null;
  /** The glossary's definition of a term, or the host of a result. */
  detail: string | null;
  /** Of the newest of its `count` events, in milliseconds since 1970. */
  time: number;
  count: number;
}

export interface EntryPage {
  /** Newest first. */
  entries: Entry[];
  /** How many match, on all pages. */
  total: number;
}

/** Levels are on the scale of the glossary's difficulty: a reader of level 3 knows half of the terms rated 3. */
export const STARTING_LEVELS = { learning: 1, followsNews: 1.75, buildsSoftware: 3 };

export interface Profile {
  baseLevel: number;
  /** Every domain, the most interesting first. `interest` is a share from 0 to 1. */
  domains: { domain: string; interest: number; level: number }[];
}

/** Why nothing new can be saved. Data from a `newer` Termlight is left untouched. */
export type StorageProblem = 'full' | 'unavailable' | 'newer';

export interface Status {
  /** `date` is YYYY-MM-DD. A model that is not the bundled one was loaded from a file. */
  model: { date: string; senses: number; isBundled: boolean };
  storageProblem: StorageProblem | null;
  /** How many are stored. */
  events: number;
}

/** Why a file was refused, with nothing changed. `damaged` includes a file that is cut short. */
export type FileProblem = 'foreign' | 'damaged' | 'newer' | 'too-large' | 'not-saved';
export type FileOutcome<Success> = Success | { problem: FileProblem };
