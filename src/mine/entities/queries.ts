import type { Block } from '../corpus/block.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { Chains } from '../corpus/chains.ts';
import type { PhraseIndex } from '../corpus/phrase-index.ts';
import { ClueList, Clues, damped, Kind, UNKNOWN } from './clues.ts';
import type { Genre, MentionVisitor } from './genre.ts';

/** The longest candidate, in words. */
const LONGEST = 10;
/** The side of a context that has no words. Other sides are numbered from 1. */
const EMPTY = 0;
const ARTICLES = new Set(['the', 'a', 'an']);
const LINKS = new Set([...ARTICLES, 'of', 'to', 'for', 'from', 'by', 'in', 'with', 'and', 'or', 'at']);
/** What is left of a candidate's score if it holds a seed, as "green day holiday" does. */
const HOLDS_SEED = 0.3;
/** And if it is never a whole query: when several queries hold it, and when only one does. */
const TYPED_ELSEWHERE = 0.6;
const TYPED_ONCE = 0.2;

/** Search queries, as EI reads them: an entity's context is all the rest of its query. */
export class Queries implements Genre {
  readonly clues: Clues;
  readonly contextsRepeat = false;
  readonly smoothing = 0.5;
  readonly doubt = [15, 2, 2, 1, 1, 1];
  readonly choosing = [5, 2, 2, 0, 0, 0];
  readonly ranking = [5, 2, 2, 0, 0, 0];
  /**
   * The sides of contexts, as chains of forms from an end of the query inwards. Forms, not words:
   * "# movie" holds a title, but "# movies" an actor.
   */
  readonly #sides = new Chains();
  /** In the query at hand, the side before and the side after each position. */
  readonly #before: number[] = [];
  readonly #after: number[] = [];
  readonly #list = new ClueList();
  readonly #typedAlone = new Set<number>();

  constructor(
    private readonly corpus: Corpus,
    readonly entities: PhraseIndex,
  ) {
    this.clues = new Clues(corpus);
  }

  mentions(block: Block, query: number, isWanted: (entity: number) => boolean, visit: MentionVisitor): void {
    const first = block.tokenStarts[query];
    const list = this.#list;
    let hasSides = false;
    this.entities.match(block, query, (entity, start, end) => {
      if (!isWanted(entity)) return;
      if (!hasSides) this.#readSides(block, query);
      hasSides = true;
      if (end - start === block.tokenStarts[query + 1] - first) this.#typedAlone.add(entity);
      list.size = 0;
      list.push(this.#context(start - first, end - first), Kind.Context, damped(block.totals[query]));
      visit(entity, list);
    });
  }

  background(block: Block, query: number, visit: (weight: number, clues: ClueList) => void): void {
    const weight = damped(block.totals[query]);
    this.#list.size = 0;
    this.#splits(block, query, (context) => this.#list.push(context, Kind.Context, weight));
    // A query is one use of one entity, however many ways it splits.
    this.#list.push(UNKNOWN, Kind.Context, weight * (1 - this.#list.size));
    visit(1, this.#list);
  }

  weight(): number {
    return 1;
  }

  async extract(isKept: (context: number) => boolean, all: boolean): Promise<void> {
    const { keys } = this.corpus.vocabulary;
    const spans: [number, number][] = [];
    const keep = (context: number, start: number, end: number): unknown =>
      isKept(context) && spans.push([start, end]);
    await this.corpus.scan((block, query) => {
      spans.length = 0;
      this.#splits(block, query, keep);
      for (const [start, end] of spans) {
        // In "lyrics to help", "lyrics to #" overrules "lyrics #". But a title keeps its article.
        const core = start + Number(ARTICLES.has(keys[block.words[start]]));
        const isOverruled = spans.some(
          ([from, to]) => from >= start && to <= end && (from > core || to < end),
        );
        const words = block.words.subarray(start, end);
        if (all || (!isOverruled && this.#isPlausible(words))) this.entities.add(words);
      }
    });
  }

  likeness(seeds: Set<number>): (entity: number, uses: number) => number {
    const length = (entity: number): number => this.entities.words(entity).length;
    const seedLengths = [...seeds].map(length);
    const asLong = Array.from(
      { length: LONGEST + 1 },
      (_, words) => seedLengths.filter((own) => own >= words).length,
    );
    return (entity, uses) => {
      const holdsSeed = this.entities.within(entity).some((inner) => seeds.has(inner));
      // Words that nobody else typed together are often two things, or a slip; the more so the more they are.
      const once = TYPED_ONCE * (((asLong[length(entity)] ?? 0) + 1) / (seeds.size + 1)) ** 0.25;
      const standing = this.#typedAlone.has(entity) ? 1 : uses > 1 ? TYPED_ELSEWHERE : once;
      return standing * (holdsSeed ? HOLDS_SEED : 1);
    };
  }

  /** The words of "# 2" and "the #" are more likely a part of the name. */
  isIdle(context: number): boolean {
    const { isStop, isNumber, wordOf } = this.corpus.vocabulary;
    return this.#forms(context).every((side) =>
      side.every((form) => isStop[wordOf[form]] || isNumber[wordOf[form]]),
    );
  }

  contextText(context: number): string {
    const [before, after] = this.#forms(context);
    const spell = (form: number): string => this.corpus.vocabulary.spellings[form].normalize();
    return [...before.map(spell), '#', ...after.reverse().map(spell)].join(' ');
  }

  #forms(context: number): number[][] {
    return this.clues.values(context).map((side) => this.#sides.steps(side - 1));
  }

  #isPlausible(words: Int32Array): boolean {
    const { keys, isStop } = this.corpus.vocabulary;
    return !LINKS.has(keys[words.at(-1)!]) && words.some((word) => !isStop[word]);
  }

  /** Visits each way to read a query as some words in a known context. */
  #splits(block: Block, query: number, visit: (context: number, start: number, end: number) => void): void {
    const first = block.tokenStarts[query];
    const length = this.#readSides(block, query);
    for (let start = 0; start < length && this.#before[start] !== UNKNOWN; start++) {
      for (let end = Math.min(length, start + LONGEST); end > start && this.#after[end] !== UNKNOWN; end--) {
        const context = this.#context(start, end);
        if (context !== UNKNOWN) visit(context, first + start, first + end);
      }
    }
  }

  #context(start: number, end: number): number {
    const isKnown = this.#before[start] !== UNKNOWN && this.#after[end] !== UNKNOWN;
    return isKnown ? this.clues.id(Kind.Context, this.#before[start], this.#after[end]) : UNKNOWN;
  }

  #readSides({ forms, tokenStarts }: Block, query: number): number {
    const first = tokenStarts[query];
    const length = tokenStarts[query + 1] - first;
    this.#before[0] = this.#after[length] = EMPTY;
    for (let at = 0; at < length - 1; at++) {
      this.#before[at + 1] = this.#extend(this.#before[at], forms[first + at]);
      this.#after[length - at - 1] = this.#extend(this.#after[length - at], forms[first + length - at - 1]);
    }
    return length;
  }

  #extend(side: number, form: number): number {
    if (side === UNKNOWN) return UNKNOWN;
    const chain = this.clues.learning ? this.#sides.add(side - 1, form) : this.#sides.find(side - 1, form);
    return chain < 0 ? UNKNOWN : chain + 1;
  }
}
