import type { Model } from '../../src/model/model.ts';
import { findTerm, labelDocument } from '../../src/recommend/document.ts';
import { DEFAULT_SELECTION } from '../../src/recommend/select.ts';
import { readLines } from './datasets.ts';
import { mean, printTable, scoresFrom } from './scores.ts';
import { coldScorer } from './training.ts';

interface ExplainedRow {
  text: string;
  term: string;
  explained: boolean;
  expansion?: string;
}

function explanationOf(model: Model, { text, term }: ExplainedRow): string | null {
  const scorer = coldScorer(model);
  return findTerm(scorer, text, labelDocument(scorer, DEFAULT_SELECTION, text), term)?.explanation ?? null;
}

/** These texts were rebuilt from tokens, so their spacing means nothing. */
const letters = (text: string | null | undefined): string =>
  (text ?? '').toLowerCase().replace(/[^\p{L}\d]/gu, '');

export function printExplanations(model: Model, folder: string): void {
  const acronyms = readLines<ExplainedRow>(folder, 'explained/sdu-acronyms').map((row) => ({
    ...row,
    found: explanationOf(model, row),
  }));
  const answered = acronyms.filter(({ found }) => found !== null);
  const right = answered.filter(({ found, expansion }) => letters(found) === letters(expansion));
  const { f1 } = scoresFrom(
    right.length,
    answered.length,
    acronyms.filter(({ explained }) => explained).length,
  );

  const passages = readLines<ExplainedRow>(folder, 'explained/deft');
  const [explained, unexplained] = [true, false].map((label) =>
    mean(
      passages
        .filter((row) => row.explained === label)
        .map((row) => Number((explanationOf(model, row) !== null) === label)),
    ),
  );
  printTable(
    "The article's own explanations",
    ['', 'Termlight', 'target'],
    [
      ['sdu-acronyms, F1 of expansions', f1, 0.9],
      ['deft, balanced accuracy', (explained + unexplained) / 2, 0.72],
      ['deft, explained terms found', explained, ''],
      ['deft, other terms left alone', unexplained, ''],
    ],
  );
}
