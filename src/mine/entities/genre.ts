import type { Block } from '../corpus/block.ts';
import type { PhraseIndex } from '../corpus/phrase-index.ts';
import type { ClueList, Clues } from './clues.ts';

export type MentionVisitor = (entity: number, clues: ClueList) => void;

/** All that differs between mining search queries and mining headlines. */
export interface Genre {
  /** The seeds and the candidates. */
  readonly entities: PhraseIndex;
  readonly clues: Clues;
  /** Whether different queries can hold the same entity in the same context. */
  readonly contextsRepeat: boolean;
  /** Added to both sides of a ratio of amounts, so that a rare clue proves little. */
  readonly smoothing: number;
  /** For each kind of clue, the amount that an entity needs before half of its evidence is believed. */
  readonly doubt: number[];
  /** For each kind of clue, its weight in choosing an entity's domain, and in ranking it there. */
  readonly choosing: number[];
  readonly ranking: number[];

  /** Visits each use in a query of the wanted entities. Its clues are those made of words. */
  mentions(block: Block, query: number, isWanted: (entity: number) => boolean, visit: MentionVisitor): void;
  /** Visits the clues that a query gives to any phrase at all, each with the weight of that phrase. */
  background(block: Block, query: number, visit: (weight: number, clues: ClueList) => void): void;
  /** How much each use of an entity counts towards its domain's profile. */
  weight(entity: number): number;
  /** Adds to `entities` what these contexts cover. `all` also takes those that are no plausible name. */
  extract(isKept: (context: number) => boolean, all: boolean): Promise<void>;
  /** From 0 to 1: how much a candidate, used in `uses` queries, looks like one more of these seeds, whatever its clues. */
  likeness(seeds: Set<number>): (entity: number, uses: number) => number;
  /** Whether a context is to be ignored, however many seeds it covers. */
  isIdle(context: number): boolean;
  /** The context with "#" for the entity, or null if words alone cannot spell it. */
  contextText(context: number): string | null;
}
