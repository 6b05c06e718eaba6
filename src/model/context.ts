import { Gap } from '../text/gaps.ts';
import { rowStart } from './format.ts';
import type { Model } from './model.ts';
import type { Passage, Span } from './passage.ts';
import { blend, emptyTopic, subtract, topicOf, type Topic } from './topic.ts';

/** Tokens on each side of a term that count as its near context. */
const NEAR = 14;
/** How many words of the sections before weigh on this one's topic. */
const EARLIER_WORDS = 300;

/** Where a word stands, as seen from the term in focus. */
enum Seen {
  Nowhere,
  Own,
  Far,
  Near,
}

/** How many of a signature's words stand near a term, and how many more elsewhere in its section. */
export interface Overlap {
  near: number;
  far: number;
}

/** The topics of a term, of the words near it, and of its whole passage. The last two leave the term out. */
export interface Surroundings {
  own: Topic;
  near: Topic;
  whole: Topic;
}

/** The words around a term, in the form in which Lesk's overlaps are counted. */
export class Context {
  /** The topic of the whole passage. */
  readonly topic: Topic;
  /** By topic row. */
  private readonly seen: Uint8Array;
  /** The tokens near the term in focus. */
  private from = 0;
  private to = 0;
  private readonly around: Surroundings;

  constructor(
    readonly model: Model,
    readonly passage: Passage,
    earlier: Topic | null = null,
  ) {
    this.topic = topicOf(model, passage, 0, passage.words.length);
    if (earlier) blend(this.topic, earlier, EARLIER_WORDS);
    this.around = { own: emptyTopic(model), near: emptyTopic(model), whole: emptyTopic(model) };
    const seen = (this.seen = new Uint8Array(model.tables.topicWeight.length));
    const { words } = passage;
    for (let at = 0; at < words.length; at++) seen[words[at].topicRow] = Seen.Far;
  }

  /** Makes `span` the term that `overlap` measures from, and returns the topics around it until the next call. */
  focus({ first, last }: Span): Surroundings {
    const { words, gaps } = this.passage;
    let from = first;
    let to = last + 1;
    while (first - from < NEAR && gaps[from] < Gap.Paragraph) from--;
    while (to - last <= NEAR && gaps[to] < Gap.Paragraph) to++;
    for (let index = this.from; index < this.to; index++) this.seen[words[index].topicRow] = Seen.Far;
    this.from = from;
    this.to = to;
    for (let index = from; index < to; index++) this.seen[words[index].topicRow] = Seen.Near;
    for (let index = first; index <= last; index++) this.seen[words[index].topicRow] = Seen.Own;
    const { own, near, whole } = this.around;
    topicOf(this.model, this.passage, first, last + 1, own);
    subtract(topicOf(this.model, this.passage, from, to, near), own, near);
    subtract(this.topic, own, whole);
    return this.around;
  }

  /** Counts row `row` of a signature table, leaving out the term's own words. */
  overlap(ends: Uint32Array, words: Uint16Array, row: number): Overlap {
    const { seen } = this;
    const { topicWeight } = this.model.tables;
    let near = 0;
    let far = 0;
    for (let index = rowStart(ends, row), end = ends[row]; index < end; index++) {
      const word = words[index];
      if (seen[word] === Seen.Near) near += topicWeight[word];
      else if (seen[word] === Seen.Far) far += topicWeight[word];
    }
    return { near: near / 255, far: far / 255 };
  }
}
