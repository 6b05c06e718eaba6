import type { Model } from '../../src/model/model.ts';
import { ReadingLog } from '../../src/recommend/reading-log.ts';
import { DEFAULT_SELECTION } from '../../src/recommend/select.ts';
import type { ScoredTerm } from '../../src/recommend/term.ts';
import { readerDocuments, TERM_SETS, type GoldDocument, type Sets } from './datasets.ts';
import { countWords, mean, normalised, printTable, score, topK } from './scores.ts';
import { fitWeights, labelSets } from './training.ts';

const START = Date.UTC(2027, 0, 1);
const DAY = 86_400_000;
const TRAINING_SHARE = 0.6;
const CURVE = [0, 1, 2, 3, 5, 10, 15, 20];

/** A reader who reads one document a day. */
class Pupil {
  private readonly log: ReadingLog;
  private days = 0;

  constructor(model: Model) {
    this.log = new ReadingLog(model, DEFAULT_SELECTION, [], START);
  }

  read(text: string, wanted: string[]): void {
    this.log.visit({ text, wanted, time: START + DAY * this.days++ });
  }

  /** Labels a document on the day after the last that was read, and learns nothing from it. */
  terms(text: string): ScoredTerm[] {
    return this.log.visit({ text, time: START + DAY * this.days }).terms;
  }

  f1(documents: GoldDocument[], isCounted: (term: string) => boolean = () => true): number {
    const predictions = documents.map(({ text }) =>
      topK(
        this.terms(text).map((term) => term.text),
        text,
      ).filter(isCounted),
    );
    return score(
      documents.map(({ text, gold }) => ({ text, gold: gold.filter(isCounted) })),
      predictions,
    ).f1;
  }
}

/** Takes three documents of every five, since some sets are in order of subject. */
function split(documents: GoldDocument[]): [read: GoldDocument[], heldOut: GoldDocument[]] {
  const isRead = (index: number): boolean => index % 5 < 5 * TRAINING_SHARE;
  return [documents.filter((_, index) => isRead(index)), documents.filter((_, index) => !isRead(index))];
}

function learningRow(model: Model, documents: GoldDocument[]): { row: number[]; curve: number[] } {
  const [read, heldOut] = split(documents);
  const met = new Set(
    read
      .flatMap(({ text, gold }) => [
        ...gold,
        ...new Pupil(model).terms(text).flatMap((term) => (term.marked ? term.text : [])),
      ])
      .map(normalised),
  );
  const isNew = (term: string): boolean => !met.has(normalised(term));
  const pupil = new Pupil(model);
  const [cold, coldNew] = [pupil.f1(heldOut), pupil.f1(heldOut, isNew)];
  const curve: number[] = [];
  read.forEach(({ text, gold }, index) => {
    if (CURVE.includes(index)) curve.push(pupil.f1(heldOut));
    pupil.read(text, gold);
  });
  const learned = pupil.f1(heldOut);
  // At best the top K are all gold, as far as the gold goes; like any ranking it must fill the rest.
  const filler = Array.from({ length: 500 }, (_, index) => `filler ${index}`);
  const best = score(
    heldOut,
    heldOut.map(({ text, gold }) => topK([...gold, ...filler], text)),
  ).f1;
  return {
    row: [cold, learned, best, (learned - cold) / (best - cold), coldNew, pupil.f1(heldOut, isNew)],
    curve,
  };
}

/** word-complexity has single words: a reader meets them 100 at a time. */
function inLists(words: GoldDocument[]): GoldDocument[] {
  return Array.from({ length: Math.floor(words.length / 100) }, (_, index) => {
    const list = words.slice(100 * index, 100 * index + 100);
    return { text: list.map(({ text }) => text).join(', '), gold: list.flatMap(({ gold }) => gold) };
  });
}

export function printLearning(shipped: Model, sets: Sets, folder: string): void {
  const seen = Object.fromEntries(
    Object.entries(sets).map(([name, documents]) => [name, split(documents)[0]]),
  ) as Sets;
  const model = { ...shipped, weights: fitWeights(labelSets(shipped, seen)) };
  const readers: [string, GoldDocument[]][] = [
    ...TERM_SETS.map((name): [string, GoldDocument[]] => [name, sets[name]]),
    ...['rid0', 'rid1'].map((reader): [string, GoldDocument[]] => [
      `arxiv-jargon ${reader}`,
      readerDocuments(folder, 'arxiv-jargon', reader),
    ]),
    ...Array.from({ length: 11 }, (_, index): [string, GoldDocument[]] => [
      `word-complexity r${index + 1}`,
      inLists(readerDocuments(folder, 'word-complexity', `r${index + 1}`)),
    ]),
  ];
  const results = readers.map(([name, documents]) => ({ name, ...learningRow(model, documents) }));
  const meanClosed = mean(results.slice(0, TERM_SETS.length).map(({ row }) => row[3]));
  printTable(
    'Learning from 60% of the documents: F1 at top K on the rest, which no fit has seen',
    ['reader', 'cold', 'learned', 'best', 'gap closed', 'never met: cold', 'learned'],
    [
      ...results.map(({ name, row }) => [name, ...row]),
      ['mean of the four sets (target 0.25)', '', '', '', meanClosed, '', ''],
    ],
  );
  const curves = results.filter(({ curve }) => curve.length === CURVE.length).slice(0, TERM_SETS.length + 2);
  printTable(
    'The same F1 after so many documents',
    ['reader', ...CURVE.map(String)],
    curves.map(({ name, curve }) => [name, ...curve]),
  );
}

export function printTraps(model: Model, sets: Sets): void {
  const articles = [...sets['wikipedia-computing'], ...sets['mdn-glossary']].slice(0, 200);
  const [idle, eager] = [new Pupil(model), new Pupil(model)];
  const marks = (pupil: Pupil, text: string): string[] =>
    pupil.terms(text).flatMap((term) => (term.marked ? term.text : []));
  for (const { text } of articles) {
    idle.read(text, []);
    eager.read(text, marks(eager, text));
  }
  const density = (pupil: Pupil, documents: GoldDocument[]): number =>
    (1000 * mean(documents.map(({ text }) => marks(pupil, text).length))) /
    mean(documents.map(({ text }) => countWords(text)));
  const pupils = { 'new reader': new Pupil(model), 'clicked nothing': idle, 'clicked everything': eager };
  printTable(
    `Marks per 1,000 words after 200 articles (the cap is ${DEFAULT_SELECTION.cap})`,
    ['', 'a new subject (Kubernetes)', 'the same articles'],
    Object.entries(pupils).map(([name, pupil]) => [
      name,
      density(pupil, sets['kubernetes-glossary']),
      density(pupil, articles),
    ]),
  );
}
