import type { Model } from '../../src/model/model.ts';
import { PAGE_FACTORS, type Factor } from '../../src/reader/factors.ts';
import { newReader } from '../../src/reader/reader.ts';
import { fitLogistic, type Example, type Prior } from '../../src/reader/regression.ts';
import { labelDocument } from '../../src/recommend/document.ts';
import { Scorer } from '../../src/recommend/score.ts';
import { DEFAULT_SELECTION } from '../../src/recommend/select.ts';
import type { ScoredTerm } from '../../src/recommend/term.ts';
import type { GoldDocument, SetName, Sets } from './datasets.ts';
import { normalised } from './scores.ts';

const FOLDS = 5;

/** How much an example of each set counts. The small sets count for more, and sparse gold for less. */
const SET_WEIGHTS: Record<SetName, number> = {
  'wikipedia-computing': 1,
  'mdn-glossary': 5,
  'kubernetes-glossary': 3,
  'acl-rd-tec': 1,
  'arxiv-jargon': 20,
};
const SET_NAMES = Object.keys(SET_WEIGHTS) as SetName[];

/**
 * Weights that are set by reasoning. The public data has no searches or clicks, is all technical, and is older than the trends; its writers link easy terms as readily as hard ones; and they link a term just
 * where they explain it, which says nothing of whether a reader still needs a card there.
 */
const REASONED: Partial<Record<Factor, number>> = {
  explanative: -0.3,
  explained: -0.2,
  difficulty: 0.7,
  trend: 0.2,
  pageTechness: 1.5,
  queryFreshness: 3.5,
  clickFreshness: 4,
  interest: 2,
  wanted: 1.2,
  passed: -0.35,
  familiar: -1.3,
};

export const coldScorer = (model: Model): Scorer => new Scorer(model, newReader(model.id), 0);

export interface Labelled extends GoldDocument {
  set: SetName;
  fold: number;
  terms: ScoredTerm[];
}

export function labelSets(model: Model, sets: Sets): Labelled[] {
  return SET_NAMES.flatMap((set) =>
    sets[set].map((document, index) => {
      const { terms } = labelDocument(coldScorer(model), DEFAULT_SELECTION, document.text);
      return { ...document, set, fold: index % FOLDS, terms };
    }),
  );
}

/**
 * Fits the page's factors. Only candidates are examples, so gold that names people, places or plain words plays no
 * part. Each set but the first has an intercept of its own, since they differ in how much they label.
 */
export function fitWeights(documents: Labelled[], leftOut?: Factor): Record<string, number> {
  const examples = documents.flatMap(({ set, gold, terms }) => {
    const wanted = new Set(gold.map(normalised));
    const intercepts = SET_NAMES.slice(1).map((name) => Number(name === set));
    return terms.map(({ text, factors }): Example => ({
      x: [...factors, ...intercepts],
      y: wanted.has(normalised(text)) ? 1 : 0,
      weight: SET_WEIGHTS[set],
    }));
  });
  const fixed = { ...REASONED, ...(leftOut && { [leftOut]: 0 }) };
  const free: Prior = { mean: 0, variance: 4 };
  const priors = PAGE_FACTORS.map((name) => (name in fixed ? { mean: fixed[name]!, variance: 1e-9 } : free));
  const weights = fitLogistic(examples, [...priors, ...SET_NAMES.slice(1).map(() => free)]);
  return {
    ...Object.fromEntries(PAGE_FACTORS.map((name, index) => [name, Number(weights[index].toFixed(3))])),
    ...fixed,
  };
}

/** For each fold, the model with weights fitted on the other folds. */
export function foldModels(model: Model, documents: Labelled[], leftOut?: Factor): Model[] {
  return Array.from({ length: FOLDS }, (_, fold) => ({
    ...model,
    weights: fitWeights(
      documents.filter((document) => document.fold !== fold),
      leftOut,
    ),
  }));
}
