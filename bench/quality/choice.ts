import type { Model } from '../../src/model/model.ts';
import { PAGE_FACTORS, type Factor } from '../../src/reader/factors.ts';
import { labelDocument } from '../../src/recommend/document.ts';
import { DEFAULT_SELECTION } from '../../src/recommend/select.ts';
import type { SetName } from './datasets.ts';
import { PEERS } from './peers.ts';
import { countWords, printTable, score, topK, type Scores } from './scores.ts';
import { coldScorer, foldModels, type Labelled } from './training.ts';

/** A method's terms for one document, best first, and those that it would mark. */
interface Choice {
  ranked: string[];
  marks: string[];
}

const MEASURES: {
  title: string;
  set: SetName;
  terms: 'top' | 'marks' | 'all';
  figure: keyof Scores;
  target: number;
}[] = [
  { title: 'wiki F1@K', set: 'wikipedia-computing', terms: 'top', figure: 'f1', target: 0.45 },
  { title: 'wiki P marks', set: 'wikipedia-computing', terms: 'marks', figure: 'precision', target: 0.65 },
  { title: 'arxiv F1@K', set: 'arxiv-jargon', terms: 'top', figure: 'f1', target: 0.3 },
  { title: 'acl F1 all', set: 'acl-rd-tec', terms: 'all', figure: 'f1', target: 0.5 },
  { title: 'mdn R@K', set: 'mdn-glossary', terms: 'top', figure: 'recall', target: 0.6 },
  { title: 'k8s R@K', set: 'kubernetes-glossary', terms: 'top', figure: 'recall', target: 0.6 },
];
const HEADER = ['', ...MEASURES.map(({ title }) => title)];
/** A peer has no default marks: it gets its best term in this many words, Termlight's aim. */
const WORDS_PER_MARK = 120;

function figures(documents: Labelled[], choose: (document: Labelled) => Choice): number[] {
  const choices = new Map(documents.map((document) => [document, choose(document)]));
  return MEASURES.map(({ set, terms, figure }) => {
    const own = documents.filter((document) => document.set === set);
    const predictions = own.map((document) => {
      const { ranked, marks } = choices.get(document)!;
      return terms === 'top' ? topK(ranked, document.text) : terms === 'marks' ? marks : ranked;
    });
    return score(own, predictions)[figure];
  });
}

function termlightFigures(documents: Labelled[], models: Model[]): number[] {
  return figures(documents, ({ text, fold }) => {
    const { terms } = labelDocument(coldScorer(models[fold]), DEFAULT_SELECTION, text);
    return {
      ranked: terms.map((term) => term.text),
      marks: terms.flatMap((term) => (term.marked ? term.text : [])),
    };
  });
}

export function printChoice(documents: Labelled[], models: Model[]): void {
  const peerRows = Object.entries(PEERS).map(([name, rank]) => [
    name,
    ...figures(documents, ({ text }) => {
      const ranked = rank(text);
      return { ranked, marks: ranked.slice(0, Math.ceil(countWords(text) / WORDS_PER_MARK)) };
    }),
  ]);
  printTable('Which terms, with no reader history (5-fold cross-validation)', HEADER, [
    ['target', ...MEASURES.map(({ target }) => target)],
    ['Termlight', ...termlightFigures(documents, models)],
    ...peerRows,
  ]);
}

export function printAblations(model: Model, documents: Labelled[]): void {
  const factors: Factor[] = [...PAGE_FACTORS.filter((name) => name !== 'bias'), 'familiar'];
  const rows = factors.map((name) => [
    `without ${name}`,
    ...termlightFigures(documents, foldModels(model, documents, name)),
  ]);
  printTable('Each factor left out in turn, and the rest fitted again', HEADER, rows);
}
