import type { Span } from '../model/passage.ts';
import type { SenseChoice } from '../model/sense.ts';

/** One term of a section, with all its uses. */
export interface Candidate extends SenseChoice {
  uses: Span[];
  /** The term key, where it has been worked out already. */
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
