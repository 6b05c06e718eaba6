import { UNKNOWN } from '../../src/mine/entities/clues.ts';
import type { DomainTable } from '../../src/mine/entities/domain-table.ts';
import type { Ranking } from '../../src/mine/entities/method.ts';
import { type Bag, readBags, sum } from './documents.ts';

const ALPHA = 1;
const BETA = 0.01;
/** How much a seed's label raises the odds that one of its words belongs to that domain. */
const SUPERVISION = 100;
const ITERATIONS = 15;

/** p(clue | domain). */
type Topics = Map<number, number[]>;

/**
 * NEM (Xu, Yang and Li 2009): weakly supervised LDA, in which an entity is a document, its contexts and
 * hosts are words, and the domains are topics. Fitted to the seeds by EM; a candidate ranks by p(d|e).
 */
export async function rankByTopics(table: DomainTable): Promise<Ranking> {
  const bags = await readBags(table, true);
  for (const bag of bags.values()) bag.delete(UNKNOWN);
  const documents = [...table.found].flatMap((seed) => {
    const bag = bags.get(seed);
    return bag ? [{ bag, labels: table.seeds.map((own) => (own.has(seed) ? SUPERVISION : 1)) }] : [];
  });

  let topics: Topics = new Map();
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const counts: Topics = new Map();
    for (const { bag, labels } of documents) {
      const prior = mixture(bag, topics, labels).map((share, domain) => share * labels[domain]);
      for (const [clue, count] of bag) {
        const shares = responsibilities(prior, topics.get(clue));
        counts.set(
          clue,
          shares.map((share, domain) => (counts.get(clue)?.[domain] ?? BETA) + count * share),
        );
      }
    }
    const sizes = table.seeds.map((_, domain) => sum([...counts.values()].map((row) => row[domain])));
    topics = new Map(
      [...counts].map(([clue, row]) => [clue, row.map((count, domain) => count / sizes[domain])]),
    );
  }

  const unlabelled = table.seeds.map(() => 1);
  const mixtures = [...bags].map(([entity, bag]) => ({ entity, shares: mixture(bag, topics, unlabelled) }));
  return {
    contexts: table.seeds.map(() => []),
    candidates: table.seeds.map((_, domain) =>
      mixtures.map(({ entity, shares }) => ({ entity, score: shares[domain], isSure: false })),
    ),
  };
}

/** A document's share of each topic. */
function mixture(bag: Bag, topics: Topics, labels: number[]): number[] {
  let weights = labels.map(() => ALPHA);
  for (let iteration = 0; iteration < ITERATIONS / 3; iteration++) {
    const prior = weights.map((weight, domain) => weight * labels[domain]);
    weights = labels.map(() => ALPHA);
    for (const [clue, count] of bag) {
      responsibilities(prior, topics.get(clue)).forEach(
        (share, domain) => (weights[domain] += count * share),
      );
    }
  }
  return responsibilities(weights);
}

function responsibilities(prior: number[], likelihoods?: number[]): number[] {
  const joint = prior.map((weight, domain) => weight * (likelihoods?.[domain] ?? 1));
  const total = sum(joint);
  return joint.map((value) => value / total);
}
