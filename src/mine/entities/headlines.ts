import { Gap } from '../../text/gaps.ts';
import { termKey } from '../../text/key.ts';
import type { Block } from '../corpus/block.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { PhraseIndex } from '../corpus/phrase-index.ts';
import type { Database } from '../database.ts';
import { findPhrases, STRENGTH } from '../phrases/cofreq.ts';
import { isNounPhrase } from '../phrases/noun-phrase.ts';
import { tally } from '../phrases/tally.ts';
import type { Phrase } from '../tables.ts';
import { ClueList, Clues, damped, Kind } from './clues.ts';
import type { Genre, MentionVisitor } from './genre.ts';
import { Names } from './names.ts';

/** The phrases that may be entities: rare ones that hold together, and frequent ones that barely do. */
const CANDIDATES = [
  { minCount: 3, strength: STRENGTH },
  { minCount: 10, strength: 0.1 },
];
/** A clue holds word `w` as `w + FIRST_WORD`, which leaves room for these. */
const EDGE = 0;
const NUMBER = 1;
const NOTHING = 2;
const FIRST_WORD = 3;
/** Where the two words of a context stand. */
const Sides = { Before: 0, After: 1, Around: 2 } as const;
const NEAR_BEFORE = 3;
const NEAR_AFTER = 4;
/** Two names at once ("C/C++", "C and C++", "Meta's Llama"), or no name at all. */
const NOT_ONE_ENTITY = /\w\w\/\D|\/\D\S|['’]s | (?:and|or|vs) |^[\d\W]+$/i;
const VERSION = /(?:[ -]v?\d[\d.]*\w?|(?<=\D)\d+)$/;
/** What is left of a candidate's score if it is a seed and more, as "Russian APT28" and "C++20" are. */
const HOLDS_SEED = 0.1;

/**
 * Headlines. One is too long to repeat, so a context is one or two words beside the entity, the candidates
 * are the log's noun phrases and names, and the headline's other words stand in for a session.
 */
export class Headlines implements Genre {
  readonly clues: Clues;
  readonly contextsRepeat = true;
  readonly smoothing = 0.1;
  readonly doubt = [60, 15, 15, 45, 90, 3];
  readonly choosing = [0.5, 0.5, 0.5, 1, 4, 0.4];
  readonly ranking = [1, 0.3, 0.3, 1, 1, 0];
  readonly #list = new ClueList();
  readonly #isCandidate: boolean[];

  private constructor(
    private readonly corpus: Corpus,
    readonly entities: PhraseIndex,
    private readonly phrases: (Phrase | null)[],
    private readonly names: Names,
    private readonly seeds: number,
  ) {
    this.clues = new Clues(corpus);
    this.#isCandidate = phrases.map((row, entity) => {
      if (entity < seeds) return true;
      if (!row || NOT_ONE_ENTITY.test(row.phrase)) return false;
      // The tagger takes the plural in "foundation models" for a verb.
      const spellings = [row.phrase, termKey(row.phrase)];
      return names.isName(entity) || /^\S+-\S+$/.test(row.phrase) || spellings.some(isNounPhrase);
    });
  }

  /** Adds the log's phrases to an index of the seeds. */
  static async read(db: Database, corpus: Corpus, index: PhraseIndex): Promise<Headlines> {
    const seeds = index.size;
    for (const words of await findPhrases(db, corpus, CANDIDATES)) index.add(words);
    return new Headlines(
      corpus,
      index,
      await tally(corpus, index, 0),
      await Names.learn(corpus, index),
      seeds,
    );
  }

  mentions(block: Block, query: number, isWanted: (entity: number) => boolean, visit: MentionVisitor): void {
    const { names, corpus } = this;
    const found: { entity: number; start: number; end: number }[] = [];
    this.entities.match(block, query, (entity, start, end) => {
      if (this.#isCandidate[entity]) found.push({ entity, start, end });
    });
    if (!found.some(({ entity }) => isWanted(entity))) return;
    const isTitle = names.isTitleCase(block, query);
    const longNames = found.filter(
      ({ entity, start, end }) => end - start > 1 && (entity < this.seeds || names.share(entity) > 0.7),
    );
    for (const { entity, start, end } of found) {
      if (!isWanted(entity) || names.isNamesake(entity, block, start, end, isTitle)) continue;
      // "Typhoon" is not used in "Volt Typhoon", but "Python" is in "Python 3.12".
      const isPart = longNames.some(
        (name) =>
          name.start <= start &&
          name.end >= end &&
          name.entity !== entity &&
          !(name.start === start && corpus.vocabulary.isNumber[block.words[name.end - 1]]),
      );
      if (!isPart) visit(entity, this.#listClues(block, query, start, end));
    }
  }

  background(block: Block, query: number, visit: (weight: number, clues: ClueList) => void): void {
    this.mentions(
      block,
      query,
      () => true,
      (entity, clues) => visit(this.weight(entity), clues),
    );
  }

  /** Or "Python" would speak for all languages. */
  weight(entity: number): number {
    return 1 / Math.sqrt(this.phrases[entity]?.count ?? 1);
  }

  /** The candidates are known from the start. */
  async extract(): Promise<void> {}

  likeness(seeds: Set<number>): (entity: number) => number {
    const text = (entity: number): string => this.phrases[entity]?.phrase ?? '';
    const shape = (entity: number): number =>
      Number(this.names.isName(entity)) + 2 * Number(/[ -]v?\d[\d.]*\w?$/.test(text(entity)));
    const shapes = [0.1, 0.1, 0.1, 0.1];
    for (const seed of seeds) shapes[shape(seed)]++;
    const spellings = new Set([...seeds].map((seed) => text(seed).toLowerCase()));
    return (entity) => {
      const holdsSeed =
        this.entities.within(entity).some((inner) => seeds.has(inner) && this.names.isName(inner)) ||
        (spellings.has(text(entity).replace(VERSION, '').toLowerCase()) && !seeds.has(entity));
      return Math.sqrt(shapes[shape(entity)] / Math.max(...shapes)) * (holdsSeed ? HOLDS_SEED : 1);
    };
  }

  isIdle(): boolean {
    return false;
  }

  contextText(context: number): string | null {
    const [near, packed] = this.clues.values(context);
    const far = Math.floor(packed / 3);
    if (near < FIRST_WORD || far < NOTHING) return null;
    const [first, second] = [near, far].map((word) => this.corpus.vocabulary.keys[word - FIRST_WORD] ?? '');
    return [`${second} ${first} #`, `# ${first} ${second}`, `${first} # ${second}`][packed % 3].trim();
  }

  #listClues(block: Block, query: number, start: number, end: number): ClueList {
    const { words, gaps, tokenStarts } = block;
    const { clues } = this;
    const { isStop, parts } = this.corpus.vocabulary;
    const list = this.#list;
    const weight = damped(block.totals[query]);
    list.size = 0;

    const left = this.#word(words[start - 1], gaps[start]);
    const right = this.#word(words[end], gaps[end]);
    this.#pushContext(Sides.Before, left, NOTHING, weight);
    this.#pushContext(Sides.After, right, NOTHING, weight);
    // Two words say more than one.
    this.#pushContext(Sides.Around, left, right, 2 * weight);
    if (left !== EDGE)
      this.#pushContext(Sides.Before, left, this.#word(words[start - 2], gaps[start - 1]), 2 * weight);
    if (right !== EDGE)
      this.#pushContext(Sides.After, right, this.#word(words[end + 1], gaps[end + 1]), 2 * weight);

    for (let at = tokenStarts[query]; at < tokenStarts[query + 1]; at++) {
      if (at >= start && at < end) {
        for (const part of parts[words[at]] ?? [words[at]]) {
          if (!isStop[part])
            list.push(clues.id(Kind.OwnWord, this.#word(part, Gap.Space)), Kind.OwnWord, weight);
        }
        continue;
      }
      const word = this.#word(words[at], Gap.Space);
      if (!isStop[words[at]]) list.push(clues.id(Kind.Word, word), Kind.Word, weight);
      if (at < start - NEAR_BEFORE || at >= end + NEAR_AFTER) continue;
      list.push(clues.id(Kind.NearWord, word, Number(at < start)), Kind.NearWord, weight);
    }
    return list;
  }

  #pushContext(sides: number, near: number, far: number, amount: number): void {
    this.#list.push(this.clues.id(Kind.Context, near, far * 3 + sides), Kind.Context, amount);
  }

  /** A word as a clue holds it, seen across a gap. */
  #word(word: number, gap: number): number {
    if (!(gap <= Gap.Slash)) return EDGE;
    return this.corpus.vocabulary.isNumber[word] ? NUMBER : word + FIRST_WORD;
  }
}
