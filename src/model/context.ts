import { Gap } from '../text/gaps.ts';
import { rowStart } from './format.ts';
import type { Model } from './model.ts';
import type { Passage, Span } from './passage.ts';
import { addTopics, topicOf, type Topic } from './topic.ts';

/** Tokens on each side of a term that count as its near context. */
const NEAR = 14;
/** How many words of the sections before weigh on this one's topic. */
const EARLIER_WORDS = 300;

/** How many of a signature's words stand near a term, and how many more elsewhere in its section. */
export interface Overlap {
  near: number;
  far: number;
}

/** The topics of the words near a term and of its whole passage, without the term's own say in either. */
export interface Surroundings {
  near: Topic;
  whole: Topic;
}

/** The words around a term, in the form in which Lesk's overlaps are counted. */
export class Context {
  /** The topic of the whole passage. */
  readonly topic: Topic;
  /** By topic row: 1 if the passage holds the word, and `focusCount` if it stands near the term in focus. */
  private readonly seen: Uint16Array;
  private focusCount = 1;
  private ownRows: number[] = [];

  constructor(
    readonly model: Model,
    readonly passage: Passage,
    earlier: Topic | null = null,
  ) {
    const own = topicOf(model, passage, 0, passage.words.length);
    const fits = earlier?.sums.length === own.sums.length;
    this.topic = fits
      ? addTopics(own, earlier, Math.min(1, EARLIER_WORDS / Math.max(1, earlier.words)))
      : own;
    this.seen = new Uint16Array(model.tables.topicWeight.length);
    for (const word of passage.words) this.seen[word.topicRow] = 1;
  }

  /** Makes `span` the term that `overlap` measures from, and returns the topics around it. */
  focus({ first, last }: Span): Surroundings {
    const { words, gaps } = this.passage;
    let from = first;
    let to = last + 1;
    while (first - from < NEAR && gaps[from] < Gap.Paragraph) from--;
    while (to - last <= NEAR && gaps[to] < Gap.Paragraph) to++;
    this.focusCount++;
    for (let index = from; index < to; index++) this.seen[words[index].topicRow] = this.focusCount;
    this.ownRows = words.slice(first, last + 1).map((word) => word.topicRow);
    const own = topicOf(this.model, this.passage, first, last + 1);
    return {
      near: addTopics(topicOf(this.model, this.passage, from, to), own, -1),
      whole: addTopics(this.topic, own, -1),
    };
  }

  /** Counts row `row` of a signature table, leaving out the term's own words. */
  overlap(ends: Uint32Array, words: Uint16Array, row: number): Overlap {
    const overlap = { near: 0, far: 0 };
    for (let index = rowStart(ends, row); index < ends[row]; index++) {
      const word = words[index];
      if (this.seen[word] === 0 || this.ownRows.includes(word)) continue;
      const weight = this.model.tables.topicWeight[word] / 255;
      if (this.seen[word] === this.focusCount) overlap.near += weight;
      else overlap.far += weight;
    }
    return overlap;
  }
}
