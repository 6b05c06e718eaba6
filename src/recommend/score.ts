import { dot, sigmoid } from '../model/logistic.ts';
import type { Model } from '../model/model.ts';
import { termId } from '../reader/events.ts';
import { At, FACTORS, inFactorOrder, type Factor } from '../reader/factors.ts';
import { Interests } from '../reader/interest.ts';
import { isHidden, setReaderFactors, type TermIdentity } from '../reader/personal.ts';
import type { Reader } from '../reader/reader.ts';
import { daysAt } from '../reader/trace.ts';
import type { Term } from './term.ts';

/** PLEDS's logistic model, for one reader at one time. */
export class Scorer {
  readonly interests: Interests;
  private readonly weights: number[];
  /** The factors of the term at hand. */
  private readonly x: number[] = FACTORS.map(() => NaN);

  constructor(
    readonly model: Model,
    readonly reader: Reader,
    readonly time: number,
  ) {
    this.interests = new Interests(model, reader, daysAt(time));
    this.weights = inFactorOrder(reader.weights ?? model.weights);
  }

  /** All of a term's factors, in the order of `FACTORS`. */
  factors(term: Term): number[] {
    return [...this.fill(term, this.identify(term))];
  }

  probability(term: Term, identity: TermIdentity = this.identify(term)): number {
    return isHidden(this.reader, identity.id) ? 0 : sigmoid(dot(this.weights, this.fill(term, identity)));
  }

  /** Each factor's value, and what it added to the term's log odds. */
  contributions(term: Term): { factor: Factor; value: number; effect: number }[] {
    return this.factors(term).map((value, index) => ({
      factor: FACTORS[index],
      value,
      effect: value * this.weights[index],
    }));
  }

  private fill({ factors }: Term, identity: TermIdentity): number[] {
    const { x } = this;
    for (let at = 0; at < At.queryFreshness; at++) x[at] = at < factors.length ? factors[at] : 0;
    setReaderFactors(x, this.interests, identity);
    return x;
  }

  private identify(term: Term): TermIdentity {
    const { glossary, domains } = this.model;
    const sense = term.sense === null ? -1 : glossary.find(term.sense);
    const domain = sense < 0 ? domains.indexOf(term.domain ?? '') : glossary.mainDomain(sense);
    return { id: termId(term), sense, domain };
  }
}
