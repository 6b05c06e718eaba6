import { findKey } from './hash.ts';
import type { Model } from './model.ts';
import { spanKey, type Passage, type Span } from './passage.ts';

/** The most words on each side of an entity in a mined context. */
const CONTEXT_WORDS = 2;

/** Votes for domains from the tables of the EI paper, by domain index. */
export type DomainVotes = Map<number, number>;

function vote({ tables }: Model, votes: DomainVotes, key: string): void {
  const row = findKey(tables.clueHashes, key);
  if (row < 0) return;
  const domain = tables.clueDomain[row];
  votes.set(domain, (votes.get(domain) ?? 0) + tables.clueWeight[row] / 255);
}

/** Adds the votes of the mined contexts, such as "written in #", that stand around `span`. */
export function voteByContext(
  model: Model,
  votes: DomainVotes,
  passage: Passage,
  { first, last }: Span,
): void {
  for (let left = 0; left <= Math.min(CONTEXT_WORDS, first); left++) {
    const before = left ? `${spanKey(passage, { first: first - left, last: first - 1 })} ` : '';
    for (let right = 0; right <= CONTEXT_WORDS && last + right < passage.words.length; right++) {
      const after = right ? ` ${spanKey(passage, { first: last + 1, last: last + right })}` : '';
      vote(model, votes, `${before}#${after}`);
    }
  }
}

/** Adds the vote of a host, or else of the nearest host above it. */
export function voteByHost(model: Model, votes: DomainVotes, host: string): void {
  const labels = host.toLowerCase().split('.');
  const known = labels
    .map((_, index) => labels.slice(index).join('.'))
    .find((name) => findKey(model.tables.clueHashes, name) >= 0);
  if (known) vote(model, votes, known);
}

/** The domain with the most votes, or -1 if none has `minimum`. */
export function electedDomain(votes: DomainVotes, minimum: number): number {
  const [domain, weight] = [...votes].reduce((best, next) => (next[1] > best[1] ? next : best), [-1, 0]);
  return weight >= minimum ? domain : -1;
}
