import type { Block } from '../corpus/block.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { PairTable } from '../corpus/pair-table.ts';
import { NONE } from '../corpus/sessions.ts';

/** What can hint at an entity's domain. The first three are EI's t, u and s; only headlines have the others. */
export const Kind = { Context: 0, Host: 1, Session: 2, NearWord: 3, Word: 4, OwnWord: 5 } as const;
export const KINDS = 6;
/** Stands for a clue that no seed has. */
export const UNKNOWN = -1;

/** The clues of one use of an entity: first those of its query's clicks, a host and a session for each. */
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

/** Numbers the clues that seeds have. A clue is a kind and up to two integers, such as words. */
export class Clues {
  /** While this is set, a new clue gets a number; otherwise it is UNKNOWN. */
  learning = false;
  readonly #table = new PairTable();
  /** The clues of hosts and sessions again, plus one, in arrays: a scan asks for them at every click. */
  readonly #ofHost: Int32Array;
  readonly #ofSession: Int32Array;

  constructor(corpus: Corpus) {
    this.#ofHost = new Int32Array(corpus.hosts.length);
    this.#ofSession = new Int32Array(corpus.sessions);
  }

  get size(): number {
    return this.#table.size;
  }

  id(kind: number, first: number, second: number = 0): number {
    const key = first * KINDS + kind;
    return this.learning ? this.#table.add(key, second) : this.#table.find(key, second);
  }

  kind(id: number): number {
    return this.#table.first(id) % KINDS;
  }

  values(id: number): [number, number] {
    return [Math.floor(this.#table.first(id) / KINDS), this.#table.second(id)];
  }

  /** Starts a list afresh with a query's clicks. Their hosts share `weight`; each session counts in full. */
  listClicks(list: ClueList, block: Block, query: number, weight: number): void {
    const { clickStarts, hosts, sessions, counts, totals } = block;
    list.size = 0;
    for (let click = clickStarts[query]; click < clickStarts[query + 1]; click++) {
      const share = counts[click] / totals[query];
      if (hosts[click] !== NONE)
        list.push(this.#ofClick(Kind.Host, this.#ofHost, hosts[click]), Kind.Host, weight * share);
      if (sessions[click] !== NONE)
        list.push(this.#ofClick(Kind.Session, this.#ofSession, sessions[click]), Kind.Session, 1);
    }
  }

  /** The clue of a host or a session, without learning it. */
  known(kind: number, value: number): number {
    return (kind === Kind.Host ? this.#ofHost : this.#ofSession)[value] - 1;
  }

  #ofClick(kind: number, known: Int32Array, value: number): number {
    if (this.learning && known[value] === 0) known[value] = this.id(kind, value) + 1;
    return known[value] - 1;
  }
}

/** A query typed a thousand times says more than one typed once, but not a thousand times more. */
export const damped = (count: number): number => 1 + Math.log(count) / 2;
