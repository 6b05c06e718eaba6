import { dot } from '../model/logistic.ts';
import type { Model } from '../model/model.ts';
import { termId, type ReaderEvent } from './events.ts';
import { At, FACTORS, inFactorOrder, PAGE_FACTORS, READER_FACTOR_SIGNS } from './factors.ts';
import { fitInSteps, type Example, type Prior } from './regression.ts';
import { finish, type Steps } from './steps.ts';

/** A refit reads no more than this many of the newest events. */
export const REFIT_EVENTS = 4000;

const OUTCOMES = {
  open: { y: 1, weight: 1 },
  lookup: { y: 1, weight: 1 },
  known: { y: 0, weight: 1 },
  dismiss: { y: 0, weight: 1 },
  pass: { y: 0, weight: 0.25 },
  unmarked: { y: 0, weight: 1 },
} as const;

const EVENTS_PER_STEP = 200;
const WEIGHT_VARIANCE = 0.15;
const FREE: Prior = { mean: 0, variance: 25 };

/**
 * The reader's own weights, from events in order of time; null while they have asked for nothing.
 *
 * Marks and unmarked terms each get an intercept of their own, which is then dropped. How often someone clicks
 * goes into those two, and only what they prefer goes into the weights: no run of passes can sink all marks.
 */
export function* refitInSteps(model: Model, events: ReaderEvent[]): Steps<Record<string, number> | null> {
  const examples = yield* examplesOf(events.slice(-REFIT_EVENTS));
  if (!examples.some(({ y }) => y === 1)) return null;
  const shipped = inFactorOrder(model.weights);
  const signs = inFactorOrder(READER_FACTOR_SIGNS);
  const priors = shipped.map((mean, index) => ({ mean, variance: WEIGHT_VARIANCE, sign: signs[index] }));
  const weights = (yield* fitInSteps(examples, [...priors, FREE, FREE])).slice(0, FACTORS.length);

  // The threshold keeps its meaning: the terms that were marked keep their mean score.
  const marks = examples.filter(({ x }) => x[FACTORS.length] === 1);
  const pageParts = (marks.length > 0 ? marks : examples).map(({ x }) => x.slice(0, PAGE_FACTORS.length));
  const drift = pageParts.reduce((sum, x) => sum + dot(weights, x) - dot(shipped, x), 0) / pageParts.length;
  weights[At.bias] -= drift;
  return Object.fromEntries(FACTORS.map((name, index) => [name, weights[index]]));
}

export const refit = (model: Model, events: ReaderEvent[]): Record<string, number> | null =>
  finish(refitInSteps(model, events));

function* examplesOf(events: ReaderEvent[]): Steps<Example[]> {
  const example = (outcome: keyof typeof OUTCOMES, factors: Record<string, number>): Example => {
    const wasMarked = outcome !== 'lookup' && outcome !== 'unmarked';
    return { x: [...inFactorOrder(factors), Number(wasMarked), Number(!wasMarked)], ...OUTCOMES[outcome] };
  };
  // Opening a card in order to say "I know this" or "Not useful" is no wish for the mark.
  const refused = new Set<string>();
  const examplesFor = (event: ReaderEvent): Example | Example[] => {
    if (event.type === 'read') return event.unmarked.map((factors) => example('unmarked', factors));
    if (!('term' in event)) return [];
    if (event.type === 'known' || event.type === 'dismiss') refused.add(termId(event));
    else if (event.type !== 'pass' && refused.delete(termId(event))) return [];
    return event.factors ? example(event.type, event.factors) : [];
  };
  const examples: Example[] = [];
  for (let end = events.length; end > 0; end -= EVENTS_PER_STEP) {
    examples.push(
      ...events
        .slice(Math.max(0, end - EVENTS_PER_STEP), end)
        .reverse()
        .flatMap(examplesFor),
    );
    yield;
  }
  return examples;
}
