import type { Model } from '../../src/model/model.ts';
import { labelDocument } from '../../src/recommend/document.ts';
import { DEFAULT_SELECTION } from '../../src/recommend/select.ts';
import type { ScoredTerm } from '../../src/recommend/term.ts';
import { readExamples, type SentenceExample } from './examples.ts';
import { mean, printTable } from './scores.ts';
import { coldScorer } from './training.ts';

/** The glossary term that takes in all of the example's bracketed words, if there is one. */
function definedTerm(model: Model, { text, start, end }: SentenceExample): ScoredTerm | undefined {
  const { terms } = labelDocument(coldScorer(model), DEFAULT_SELECTION, text);
  return terms.find((term) => term.sense !== null && term.start <= start && term.end >= end);
}

export function printSenses(model: Model): void {
  const share = (file: string): number =>
    mean(readExamples(file).map((example) => Number(Boolean(definedTerm(model, example)))));
  printTable(
    'Model-written sentences, written without sight of the glossary',
    ['', 'Termlight', 'target'],
    [
      ['tech terms that get a definition', share('terms.tsv'), '0.85 at least'],
      ['everyday uses taken for a tech sense', share('everyday.tsv'), '0.10 at most'],
    ],
  );
}
