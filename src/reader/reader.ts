import { emptyMemory, type Memory } from './memory.ts';

/** A domain's evidence on the reader's level. The counts are of terms, by difficulty from 1 to 5. */
export interface Expertise {
  stated: number;
  known: number[];
  opened: number[];
  level: number;
}

/** All that is learned from a reader's events: plain data, stored as it is, and only a cache of those events. */
export interface Reader {
  /** The model that the events were read with. */
  modelId: number;
  /** The time of the newest event. */
  latest: number;
  memory: Memory;
  /** Whether the reader has asked about any term that the glossary lacks. */
  hasOwnTerms: boolean;
  /** A trace of everything that the interest vector was credited with, which normalises it. */
  interestTotal: number;
  /** The level in a domain of which nothing is known, on the scale of the glossary's difficulty. */
  baseLevel: number;
  expertise: Record<string, Expertise>;
  /** The regression's weights, once they differ from the model's. */
  weights: Record<string, number> | null;
}

/** Knows the terms that everyone knows, and some of those in the news. */
const DEFAULT_LEVEL = 1.5;

export function newReader(modelId: number): Reader {
  return {
    modelId,
    latest: 0,
    memory: emptyMemory(),
    hasOwnTerms: false,
    interestTotal: 0,
    baseLevel: DEFAULT_LEVEL,
    expertise: {},
    weights: null,
  };
}
