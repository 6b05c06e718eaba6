import type { DomainTable } from './domain-table.ts';

export interface Candidate {
  entity: number;
  score: number;
  /** Whether it may join the seeds. */
  isSure: boolean;
}

/** One round's findings, each a list by domain. */
export interface Ranking {
  contexts: { context: number; di: number }[][];
  candidates: Candidate[][];
}

/** A way to extract and rank candidates from a domain table. */
export type Method = (table: DomainTable) => Promise<Ranking>;
