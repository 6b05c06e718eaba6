import type { Block } from '../corpus/block.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { PairTable } from '../corpus/pair-table.ts';
import { NONE } from '../corpus/sessions.ts';

/** What can hint at an entity's domain. The first three are EI's t, u and s; only headlines have the others. */
export const Kind = { Context: 0, Host: 1, Session: 2, NearWord: 3, Word: 4, OwnWord: 5 } as const;
export const KINDS = 6;
/** Stands for a clue of words that no seed has. */
export const UNKNOWN = -1;

/** The clues of one use of an entity, or of one query's clicks. Flat, and reused, as a scan fills millions. */
export class ClueList {
  size = 0;
  readonly ids: number[] = [];
  readonly kinds: number[] = [];
  readonly amounts: number[] = [];

  push(id: number, kind: number, amount: number): void {
    this.ids[this.size] = id;
    this.kinds[this.size] = kind;
    this.amounts[this.size++] = amount;
  }
}

/**
 * Numbers clues: first every host, then every session, then the clues made of words that seeds have.
 * Such a clue is a kind and up to two integers.
 */
export class Clues {
  /** While this is set, a new clue of words gets a number; otherwise it is UNKNOWN. */
  learning = false;
  readonly firstSession: number;
  readonly firstOfWords: number;
  readonly #table = new PairTable();
  readonly #clicks = new ClueList();

  constructor({ hosts, sessions }: Corpus) {
    this.firstSession = hosts.length;
    this.firstOfWords = hosts.length + sessions;
  }

  get size(): number {
    return this.firstOfWords + this.#table.size;
  }

  id(kind: number, first: number, second: number = 0): number {
    const key = first * KINDS + kind;
    const pair = this.learning ? this.#table.add(key, second) : this.#table.find(key, second);
    return pair < 0 ? UNKNOWN : this.firstOfWords + pair;
  }

  kind(id: number): number {
    if (id >= this.firstOfWords) return this.#table.first(id - this.firstOfWords) % KINDS;
    return id >= this.firstSession ? Kind.Session : Kind.Host;
  }

  values(id: number): [number, number] {
    const pair = id - this.firstOfWords;
    return [Math.floor(this.#table.first(pair) / KINDS), this.#table.second(pair)];
  }

  /** A query's hosts, which share its weight, and its sessions, each of which counts in full. */
  ofClicks(block: Block, query: number): ClueList {
    const list = this.#clicks;
    const { clickStarts, hosts, sessions, counts, totals } = block;
    const share = damped(totals[query]) / totals[query];
    list.size = 0;
    for (let click = clickStarts[query]; click < clickStarts[query + 1]; click++) {
      if (hosts[click] !== NONE) list.push(hosts[click], Kind.Host, share * counts[click]);
      if (sessions[click] !== NONE) list.push(this.firstSession + sessions[click], Kind.Session, 1);
    }
    return list;
  }
}

/** A query typed a thousand times says more than one typed once, but not a thousand times more. */
export const damped = (count: number): number => (count === 1 ? 1 : 1 + Math.log(count) / 2);
