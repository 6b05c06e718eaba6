import { familiarity, levelIn } from './expertise.ts';
import { At } from './factors.ts';
import type { Interests } from './interest.ts';
import { Column, recall } from './memory.ts';
import type { Reader } from './reader.ts';
import { freshness, traceSum } from './trace.ts';

/** What is left after a day: of a search, of a click on a mark, and of a mark passed over. */
export const ALPHA = { search: 0.7, click: 0.15, pass: 0.99 };

/** A term as the reader's state knows it. `sense` and `domain` are rows of the model, or -1. */
export interface TermIdentity {
  id: string;
  sense: number;
  domain: number;
}

/** Writes a term's factors for one reader on one day into `x`, from `At.queryFreshness` on. */
export function setReaderFactors(
  x: number[],
  interests: Interests,
  { id, sense, domain }: TermIdentity,
): void {
  const { model, reader, day } = interests;
  const row = recall(reader.memory, id);
  // A term that the reader has asked about is not one that their level vouches for.
  const isJudgedByLevel = sense >= 0 && !row?.[Column.DaysWanted];
  x[At.queryFreshness] = row ? freshness(row[Column.Searched], ALPHA.search, day) - 1 : 0;
  x[At.clickFreshness] = row ? freshness(row[Column.Clicked], ALPHA.click, day) - 1 : 0;
  x[At.interest] = interests.score(sense, domain);
  x[At.wanted] = row ? Math.log2(1 + Math.min(7, row[Column.DaysWanted])) : 0;
  x[At.passed] = row ? Math.log2(1 + traceSum(row[Column.Passed], ALPHA.pass, day)) : 0;
  x[At.familiar] = isJudgedByLevel
    ? familiarity(levelIn(reader, model.domains[domain]), model.glossary.difficulty(sense))
    : 0;
}

/** The reader has said "I know this" or "Not useful", and has not looked the term up since. */
export function isHidden(reader: Reader, id: string): boolean {
  return Boolean(recall(reader.memory, id)?.[Column.Hidden]);
}
