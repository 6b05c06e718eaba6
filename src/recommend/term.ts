import { rounded } from '../reader/factors.ts';

/**
 * A term of one section. It is plain JSON and says nothing of the reader, so the content script can hold it and
 * hand it back to a worker that has been stopped in between.
 */
export interface Term {
  text: string;
  start: number;
  end: number;
  /** The term key. */
  term: string;
  /** The name of its glossary sense, and of another that fits almost as well. */
  sense: string | null;
  runnerUp: string | null;
  domain: string | null;
  /** What the document says that it is, or stands for. */
  explanation: string | null;
  /** In the order of `PAGE_FACTORS`. Empty for a term that no page stands around. */
  factors: number[];
}

export interface ScoredTerm extends Term {
  /** The probability that this reader wants it explained. */
  p: number;
  /** False if it stands only in links and headings. */
  markable: boolean;
  marked: boolean;
}

/** A probability tells of the reader, so it stays in the worker. */
export function unscored({ p, marked, markable, ...term }: ScoredTerm): Term {
  return { ...term, factors: term.factors.map(rounded) };
}
