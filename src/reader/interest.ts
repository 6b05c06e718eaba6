import type { Model } from '../model/model.ts';
import { Column, recall, remember } from './memory.ts';
import type { Reader } from './reader.ts';
import { addToTrace, traceSum } from './trace.ts';

/** An interest halves in a month. */
const INTEREST_ALPHA = 0.977;
/** Credits that belong to no concept, so that a first search is not taken for the reader's whole interest. */
const UNCLAIMED = 1;
const RELATIVE_SHARE = 0.5;

// A concept is a sense, or one of its ancestors: its kind within its domain, and that domain.
const domainConcept = (model: Model, domain: number): string => `@${model.domains[domain]}`;
const kindConcept = (model: Model, sense: number): string =>
  `@${model.glossary.kind(sense)}${domainConcept(model, model.glossary.mainDomain(sense))}`;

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
  for (const concept of [glossary.name(sense), kindConcept(model, sense)])
    credit(reader, concept, day, weight);
  for (const other of otherDomains) credit(reader, domainConcept(model, other), day, RELATIVE_SHARE * weight);
  for (const relative of glossary.relatives(sense))
    credit(reader, glossary.name(relative), day, RELATIVE_SHARE * weight);
}

/** The interest vector on one day. */
export class Interests {
  private readonly total: number;
  /** The entries of domains, and of kinds within them, which most terms of a page share. */
  private readonly shared = new Map<number, number>();

  constructor(
    readonly model: Model,
    readonly reader: Reader,
    readonly day: number,
  ) {
    this.total = traceSum(reader.interestTotal, INTEREST_ALPHA, day) + UNCLAIMED;
  }

  inDomain(domain: number): number {
    return this.shared.get(domain) ?? this.share(domain, domainConcept(this.model, domain));
  }

  /** PLEDS's interest score, Σ freq / n, over the n concepts of a sense. A term outside the glossary has only a domain. */
  score(sense: number, domain: number): number {
    if (this.reader.interestTotal === 0 || domain < 0) return 0;
    if (sense < 0) return this.inDomain(domain) / 3;
    const { model } = this;
    const kind = 256 * (model.tables.senseKind[sense] + 1) + domain;
    const inKind = this.shared.get(kind) ?? this.share(kind, kindConcept(model, sense));
    return (this.frequency(model.glossary.name(sense)) + inKind + this.inDomain(domain)) / 3;
  }

  private share(slot: number, concept: string): number {
    const frequency = this.frequency(concept);
    this.shared.set(slot, frequency);
    return frequency;
  }

  /** The concept's entry in the vector: its share, from 0 to 1, of the decayed credits. */
  private frequency(concept: string): number {
    return (
      traceSum(recall(this.reader.memory, concept)?.[Column.Interest] ?? 0, INTEREST_ALPHA, this.day) /
      this.total
    );
  }
}
