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

export const emptyTopic = ({ domains }: Model): Topic => ({ sums: [0, ...domains.map(() => 0)], words: 0 });

/** Where in `topics` the rows of the words being summed start. */
let cells = new Int32Array(0);

/** The topic of tokens `from` up to `to`, written into `topic`. */
export function topicOf(
  model: Model,
  { words }: Passage,
  from: number,
  to: number,
  topic: Topic = emptyTopic(model),
): Topic {
  const { topics } = model.tables;
  const { sums } = topic;
  const width = sums.length;
  if (cells.length < to - from) cells = new Int32Array(2 * (to - from));
  const starts = cells;
  let count = 0;
  for (let index = from; index < to; index++) {
    const row = words[index].topicRow;
    starts[count] = row * width;
    count += Number(row > 0);
  }
  // Four columns at a time, so that their sums stay in registers.
  for (let column = 0; column < width; column += 4) {
    const first = Math.min(column, width - 4);
    let a = 0,
      b = 0,
      c = 0,
      d = 0;
    for (let at = 0; at < count; at++) {
      const cell = starts[at] + first;
      a += topics[cell];
      b += topics[cell + 1];
      c += topics[cell + 2];
      d += topics[cell + 3];
    }
    sums[first] = a;
    sums[first + 1] = b;
    sums[first + 2] = c;
    sums[first + 3] = d;
  }
  topic.words = count;
  return topic;
}

/** Makes `rest` the topic of `whole` without its `part`. */
export function subtract(whole: Topic, part: Topic, rest: Topic): void {
  for (let column = 0; column < whole.sums.length; column++)
    rest.sums[column] = whole.sums[column] - part.sums[column];
  rest.words = whole.words - part.words;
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
