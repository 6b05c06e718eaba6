import type { Model } from './model.ts';
import type { Passage } from './passage.ts';
import { TOPIC_SCALE } from './traits.ts';

/**
 * What a run of words is about: for each domain, and last for technical writing as a whole, the summed log ratio
 * of how often the words occur there to how often they occur elsewhere.
 */
export interface Topic {
  /** Whole numbers, in units of 1 / `TOPIC_SCALE`. */
  sums: number[];
  /** How many words had something to say. */
  words: number;
}

/** The topic of tokens `from` up to `to`. */
export function topicOf(model: Model, passage: Passage, from: number, to: number): Topic {
  const topic = { sums: new Array<number>(model.domains.length + 1).fill(0), words: 0 };
  addWords(model, topic, passage, from, to, 1);
  return topic;
}

/** Adds tokens `from` up to `to` to the topic, or with a `sign` of -1 takes them out. */
export function addWords(
  { tables }: Model,
  topic: Topic,
  { words }: Passage,
  from: number,
  to: number,
  sign: 1 | -1,
): void {
  const { topics } = tables;
  const { sums } = topic;
  for (let index = from; index < to; index++) {
    const row = words[index].topicRow;
    if (row === 0) continue;
    topic.words += sign;
    for (let column = 0, cell = row * sums.length; column < sums.length; column++)
      sums[column] += sign * topics[cell++];
  }
}

/** Mixes in up to `words` words' worth of an earlier topic. */
export function blend(topic: Topic, earlier: Topic, words: number): void {
  const share = Math.min(1, words / Math.max(1, earlier.words));
  topic.sums.forEach((_, column) => (topic.sums[column] += Math.round(share * (earlier.sums[column] ?? 0))));
  topic.words += Math.round(share * earlier.words);
}

/** A few words prove little, so their mean is drawn towards 0. */
const NEUTRAL_WORDS = 2;

const perWord = (sum: number, words: number): number => sum / TOPIC_SCALE / (words + NEUTRAL_WORDS);

/** Above 0 for technical writing, below it for other writing. */
export function techness({ sums, words }: Topic): number {
  return perWord(sums[sums.length - 1], words);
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
  return perWord(-(0.3 * mainGap + 0.7 * gap), topic.words);
}

/** How strongly the words point to the best of `domains`. */
export function domainSupport({ sums, words }: Topic, domains: number[]): number {
  let best = -Infinity;
  for (const domain of domains) best = Math.max(best, sums[domain]);
  return perWord(best, words);
}
