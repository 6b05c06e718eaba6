import type { Block } from './block.ts';
import { NONE } from './sessions.ts';

/** Tells which items enough different users typed. Rows that name no user count for nothing, unless none does. */
export class Audience {
  readonly #users: Int32Array;
  readonly #sizes: Uint8Array;
  readonly #needed: number;

  constructor(items: number, minUsers: number, namesUsers: boolean) {
    this.#needed = namesUsers ? minUsers : 0;
    this.#users = new Int32Array(items * this.#needed);
    this.#sizes = new Uint8Array(items);
  }

  addQuery(item: number, { clickStarts, users }: Block, query: number): void {
    for (let click = clickStarts[query]; click < clickStarts[query + 1] && !this.isWide(item); click++) {
      this.add(item, users[click]);
    }
  }

  add(item: number, user: number): void {
    if (user === NONE || this.isWide(item)) return;
    const first = item * this.#needed;
    const next = first + this.#sizes[item];
    for (let at = first; at < next; at++) if (this.#users[at] === user) return;
    this.#users[next] = user;
    this.#sizes[item]++;
  }

  isWide(item: number): boolean {
    return this.#sizes[item] >= this.#needed;
  }
}
