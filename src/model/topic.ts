import type { Word } from './lexicon.ts';
import type { Model } from './model.ts';
import type { Passage } from './passage.ts';
import { TOPIC_SCALE } from './traits.ts';

/**
 * What a run of words is about: for each domain, and last for technical writing as a whole, the summed log ratio
 * of how often the words occur there to how often they occur elsewhere.
 */
export interface Topic {
  sums: number[];
  /** How many words had something to say. */
  words: number;
}

/** The topic of tokens `from` up to `to`. */
export function topicOf(model: Model, { words }: Passage, from: number, to: number): Topic {
  const { topics } = model.tables;
  const width = model.domains.length + 1;
  const sums = new Int32Array(width);
  let counted = 0;
  for (let index = from; index < to; index++) {
    const row = words[index].topicRow;
    if (row === 0) continue;
    counted++;
    for (let column = 0, cell = row * width; column < width; column++) sums[column] += topics[cell++];
  }
  const scaled: number[] = [];
  for (let column = 0; column < width; column++) scaled.push(sums[column] / TOPIC_SCALE);
  return { sums: scaled, words: counted };
}

export function addTopics(topic: Topic, other: Topic, share: number): Topic {
  return {
    sums: topic.sums.map((sum, column) => sum + share * other.sums[column]),
    words: topic.words + share * other.words,
  };
}

/** A few words prove little, so their mean is drawn towards 0. */
const NEUTRAL_WORDS = 2;

/** Above 0 for technical writing, below it for other writing. */
export function techness({ sums, words }: Topic): number {
  return sums[sums.length - 1] / (words + NEUTRAL_WORDS);
}

export function leadingDomain({ sums }: Topic): number {
  let best = 0;
  for (let domain = 1; domain < sums.length - 1; domain++) if (sums[domain] > sums[best]) best = domain;
  return best;
}

/** 0 when the topic's leading domain is the first of `domains`, and lower the further they trail it. */
export function domainFit(topic: Topic, domains: number[]): number {
  const leading = topic.sums[leadingDomain(topic)];
  let gap = leading - topic.sums[domains[0]];
  const mainGap = gap;
  for (let index = 1; index < domains.length; index++)
    gap = Math.min(gap, leading - topic.sums[domains[index]]);
  return -(0.3 * mainGap + 0.7 * gap) / (topic.words + NEUTRAL_WORDS);
}

/** How strongly the words point to the best of `domains`. */
export function domainSupport({ sums, words }: Topic, domains: number[]): number {
  return Math.max(...domains.map((domain) => sums[domain])) / (words + NEUTRAL_WORDS);
}

/** The log ratio of how often technical writing uses a word to how often other writing does. */
export function wordTechness({ tables, domains }: Model, { topicRow }: Word): number {
  return tables.topics[(topicRow + 1) * (domains.length + 1) - 1] / TOPIC_SCALE;
}
