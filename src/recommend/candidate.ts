import { countBelow, type Passage, type Span } from '../model/passage.ts';
import type { SenseChoice } from '../model/sense.ts';

/** One term of a section, with all its uses. */
export interface Candidate extends SenseChoice {
  uses: Span[];
  /** The term key of all its uses, if the glossary lacks it. */
  key: string | null;
  /** The first use that may carry a mark, if there is one. */
  markable: Span | null;
  /** Its first use lies inside a longer candidate. */
  nested: boolean;
}

/** The choice for a term that the glossary lacks. */
export const NO_SENSE: SenseChoice = { sense: -1, runnerUp: -1, confidence: 1 };

export function newCandidate(
  { sense, runnerUp, confidence }: SenseChoice,
  key: string | null = null,
  nested = false,
): Candidate {
  return { sense, runnerUp, confidence, uses: [], key, markable: null, nested };
}

/** What the glossary made of a token. `Term` is the first token of a term, and `InTerm` each of the rest. */
export enum Claim {
  Free,
  Everyday,
  Term,
  InTerm,
}

export enum Zone {
  Prose,
  Muted,
  Code,
  WholeCode,
}

/** The zone of a span, from a section's `muted` and `code` ranges. */
export function zoneOf(
  { starts, ends }: Passage,
  muted: number[],
  code: number[],
  { first, last }: Span,
): number {
  const start = starts[first];
  const end = ends[last];
  if (overlappingRange(muted, start, end) >= 0) return Zone.Muted;
  const range = overlappingRange(code, start, end);
  if (range < 0) return Zone.Prose;
  return code[range] === start && code[range + 1] === end ? Zone.WholeCode : Zone.Code;
}

function overlappingRange(ranges: number[], start: number, end: number): number {
  // The range that holds `start`, or else the next one.
  const range = countBelow(ranges, start + 1) & ~1;
  return range < ranges.length && ranges[range] < end ? range : -1;
}
