import { expect, it } from 'vitest';
import { builtModel } from '../cli/built.ts';
import type { ReaderEvent, TermEvent } from './events.ts';
import { refit } from './refit.ts';

const model = builtModel();

const events = (count: number, type: TermEvent['type'], factors: Record<string, number>): ReaderEvent[] =>
  Array.from({ length: count }, (_, index) => ({
    id: '',
    time: 0,
    type,
    term: `${type} ${index}`,
    sense: null,
    factors: { bias: 1, ...factors },
  }));

it('leaves the weights alone for a reader who only passes', () => {
  expect(refit(model, events(1000, 'pass', { acronym: 1 }))).toBeNull();
});

it('learns what the reader prefers, and keeps the mean score of their marks', () => {
  const weights = refit(model, [
    ...events(50, 'open', { acronym: 1 }),
    ...events(50, 'pass', { phrase: 1 }),
  ])!;
  const change = (name: string) => weights[name] - model.weights[name];
  expect(change('acronym') - change('phrase')).toBeGreaterThan(0.5);
  expect(change('bias') + (change('acronym') + change('phrase')) / 2).toBeCloseTo(0, 6);
});

it('learns nothing from how rarely the reader clicks', () => {
  const weights = refit(model, [
    ...events(2, 'open', { acronym: 1 }),
    ...events(2000, 'pass', { acronym: 1 }),
  ])!;
  expect(weights.bias + weights.acronym).toBeCloseTo(model.weights.bias + model.weights.acronym, 6);
});

it('is barely moved by ten clicks', () => {
  const weights = refit(model, [
    ...events(10, 'open', { acronym: 1, rarity: 1 }),
    ...events(40, 'pass', {}),
  ])!;
  for (const [name, shipped] of Object.entries(model.weights))
    expect(Math.abs(weights[name] - shipped)).toBeLessThan(0.5);
});

it('never flips the sign of a personal factor', () => {
  const weights = refit(model, [
    ...events(2000, 'open', { queryFreshness: -1 }),
    ...events(2000, 'known', {}),
  ])!;
  expect(weights.queryFreshness).toBe(0);
});
