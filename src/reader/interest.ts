import type { Model } from '../model/model.ts';
import { Column, recall, remember } from './memory.ts';
import type { Reader } from './reader.ts';
import { addToTrace, traceSum } from './trace.ts';

/** An interest halves in a month. */
const INTEREST_ALPHA = 0.977;
/** Credits that belong to no concept, so that a first search is not taken for the reader's whole interest. */
const UNCLAIMED = 1;
const RELATIVE_SHARE = 0.5;

const domainConcept = (model: Model, domain: number): string => `@${model.domains[domain]}`;

/** A sense, then its ancestors: its kind within its domain, and that domain. */
function conceptsOf(model: Model, sense: number): string[] {
  const domain = domainConcept(model, model.glossary.domains(sense)[0]);
  return [model.glossary.name(sense), `@${model.glossary.kind(sense)}${domain}`, domain];
}

function credit(reader: Reader, concept: string, day: number, weight: number): void {
  const row = remember(reader.memory, concept);
  row[Column.Interest] = addToTrace(row[Column.Interest], INTEREST_ALPHA, day, weight);
}

export function creditDomain(
  model: Model,
  reader: Reader,
  domain: number,
  day: number,
  weight: number,
): void {
  credit(reader, domainConcept(model, domain), day, weight);
  reader.interestTotal = addToTrace(reader.interestTotal, INTEREST_ALPHA, day, weight);
}

export function creditSense(model: Model, reader: Reader, sense: number, day: number, weight: number): void {
  const { glossary } = model;
  const [domain, ...otherDomains] = glossary.domains(sense);
  creditDomain(model, reader, domain, day, weight);
  for (const concept of conceptsOf(model, sense).slice(0, -1)) credit(reader, concept, day, weight);
  for (const other of otherDomains) credit(reader, domainConcept(model, other), day, RELATIVE_SHARE * weight);
  for (const relative of glossary.relatives(sense))
    credit(reader, glossary.name(relative), day, RELATIVE_SHARE * weight);
}

/** The concept's entry in the interest vector: its share, from 0 to 1, of the decayed credits. */
function frequency(reader: Reader, concept: string, day: number): number {
  const trace = recall(reader.memory, concept)?.[Column.Interest] ?? 0;
  return (
    traceSum(trace, INTEREST_ALPHA, day) / (traceSum(reader.interestTotal, INTEREST_ALPHA, day) + UNCLAIMED)
  );
}

export function domainInterest(model: Model, reader: Reader, domain: number, day: number): number {
  return frequency(reader, domainConcept(model, domain), day);
}

/** PLEDS's interest score, Σ freq / n, over the n concepts of a sense. A term outside the glossary has only a domain. */
export function interestScore(
  model: Model,
  reader: Reader,
  sense: number,
  domain: number,
  day: number,
): number {
  if (reader.interestTotal === 0 || domain < 0) return 0;
  const concepts = sense < 0 ? [domainConcept(model, domain)] : conceptsOf(model, sense);
  return concepts.reduce((sum, concept) => sum + frequency(reader, concept, day), 0) / 3;
}
