import { findHash, findKey, hashKey, hashPhrase } from './hash.ts';
import type { Model } from './model.ts';
import type { Passage, Span } from './passage.ts';

/** The most words on each side of an entity in a mined context. */
const CONTEXT_WORDS = 2;

/** Votes for domains from the tables of the EI paper, by domain index. */
export type DomainVotes = Map<number, number>;

function vote({ tables }: Model, votes: DomainVotes, hash: number): void {
  const row = findHash(tables.clueHashes, hash, 0, tables.clueHashes.length);
  if (row < 0) return;
  const domain = tables.clueDomain[row];
  votes.set(domain, (votes.get(domain) ?? 0) + tables.clueWeight[row] / 255);
}

const ENTITY = { key: '#' };

/** Adds the votes of the mined contexts, such as "written in #", that stand around `span`. */
export function voteByContext(
  model: Model,
  votes: DomainVotes,
  { words }: Passage,
  { first, last }: Span,
): void {
  const before = words.slice(Math.max(0, first - CONTEXT_WORDS), first);
  const around = [...before, ENTITY, ...words.slice(last + 1, last + 1 + CONTEXT_WORDS)];
  for (let from = before.length; from >= 0; from--) {
    for (let to = before.length; to < around.length; to++) vote(model, votes, hashPhrase(around, from, to));
  }
}

/** Adds the vote of a host, or else of the nearest host above it. */
export function voteByHost(model: Model, votes: DomainVotes, host: string): void {
  const labels = host.toLowerCase().split('.');
  const known = labels
    .map((_, index) => labels.slice(index).join('.'))
    .find((name) => findKey(model.tables.clueHashes, name) >= 0);
  if (known) vote(model, votes, hashKey(known));
}

/** The domain with the most votes, or -1 if none has `minimum`. */
export function electedDomain(votes: DomainVotes, minimum: number): number {
  let elected = -1;
  let most = 0;
  for (const [domain, weight] of votes) if (weight > most) [elected, most] = [domain, weight];
  return most >= minimum ? elected : -1;
}
