import type { Topic } from '../model/topic.ts';
import { termId } from '../reader/events.ts';
import type { Expansions } from './expansions.ts';
import type { ScoredTerm } from './term.ts';

/** What one section hands on to the next that is labelled. Plain JSON, like a `Term`. */
export interface Carry {
  /** Term ids, each with the index of the section that marked it. */
  marked: [string, number][];
  definitions: [string, string][];
  expansions: [string, string][];
  topic: Topic | null;
}

export const NO_CARRY: Carry = { marked: [], definitions: [], expansions: [], topic: null };

/** A term may be marked again this many sections away, by when the reader has forgotten it. */
const REMARK_DISTANCE = 4;
/** Keeps the cost of a section the same however long the page is. */
const MAX_CARRIED = 200;

export function markedNear({ marked }: Carry, index: number): Set<string> {
  return new Set(marked.filter(([, at]) => Math.abs(at - index) < REMARK_DISTANCE).map(([id]) => id));
}

export function nextCarry(
  carry: Carry,
  index: number,
  terms: ScoredTerm[],
  expansions: Expansions,
  topic: Topic,
): Carry {
  const marked = [...carry.marked];
  const definitions = new Map(carry.definitions);
  for (const term of terms) {
    if (term.marked) marked.push([termId(term), index]);
    if (term.explanation && !expansions.has(term.term)) definitions.set(termId(term), term.explanation);
  }
  return {
    marked: marked.slice(-MAX_CARRIED),
    definitions: [...definitions].slice(-MAX_CARRIED),
    expansions: [...expansions].slice(-MAX_CARRIED),
    topic,
  };
}
