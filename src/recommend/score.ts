import type { Model } from '../model/model.ts';
import { termId } from '../reader/events.ts';
import { FACTORS, inFactorOrder, PAGE_FACTORS, type Factor } from '../reader/factors.ts';
import { isHidden, readerFactors } from '../reader/personal.ts';
import type { Reader } from '../reader/reader.ts';
import { dot, sigmoid } from '../reader/regression.ts';
import { daysAt } from '../reader/trace.ts';
import type { Term } from './term.ts';

/** PLEDS's logistic model, for one reader at one time. */
export class Scorer {
  private readonly weights: number[];
  private readonly readerWeights: number[];

  constructor(
    readonly model: Model,
    readonly reader: Reader,
    readonly time: number,
  ) {
    this.weights = inFactorOrder(reader.weights ?? model.weights);
    this.readerWeights = this.weights.slice(PAGE_FACTORS.length);
  }

  /** All of a term's factors, in the order of `FACTORS`. */
  factors(term: Term): number[] {
    return [...PAGE_FACTORS.map((_, index) => term.factors[index] ?? 0), ...this.readerFactors(term)];
  }

  private readerFactors(term: Term): number[] {
    const { model, reader } = this;
    const sense = term.sense === null ? -1 : model.glossary.find(term.sense);
    const domain = sense < 0 ? model.domains.indexOf(term.domain ?? '') : model.glossary.domains(sense)[0];
    const own = readerFactors(model, reader, { id: termId(term), sense, domain }, daysAt(this.time));
    return [own.queryFreshness, own.clickFreshness, own.interest, own.wanted, own.passed, own.familiar];
  }

  probability(term: Term): number {
    if (isHidden(this.reader, termId(term))) return 0;
    return sigmoid(dot(this.weights, term.factors) + dot(this.readerWeights, this.readerFactors(term)));
  }

  /** Each factor's value, and what it added to the term's log odds. */
  contributions(term: Term): { factor: Factor; value: number; effect: number }[] {
    return this.factors(term).map((value, index) => ({
      factor: FACTORS[index],
      value,
      effect: value * this.weights[index],
    }));
  }
}
