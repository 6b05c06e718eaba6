import { dot, sigmoid } from '../model/logistic.ts';
import type { Model } from '../model/model.ts';
import { termId } from '../reader/events.ts';
import { At, FACTORS, inFactorOrder, PAGE_FACTORS, type Factor } from '../reader/factors.ts';
import { Interests } from '../reader/interest.ts';
import { isHidden, readerFactors, type TermIdentity } from '../reader/personal.ts';
import type { Reader } from '../reader/reader.ts';
import { daysAt } from '../reader/trace.ts';
import type { Term } from './term.ts';

/** PLEDS's logistic model, for one reader at one time. */
export class Scorer {
  readonly interests: Interests;
  private readonly weights: number[];
  private readonly readerWeights: number[];

  constructor(
    readonly model: Model,
    readonly reader: Reader,
    readonly time: number,
  ) {
    this.interests = new Interests(model, reader, daysAt(time));
    this.weights = inFactorOrder(reader.weights ?? model.weights);
    this.readerWeights = this.weights.slice(At.queryFreshness);
  }

  /** All of a term's factors, in the order of `FACTORS`. */
  factors(term: Term): number[] {
    const pageFactors =
      term.factors.length === PAGE_FACTORS.length
        ? term.factors
        : PAGE_FACTORS.map((_, at) => term.factors[at] ?? 0);
    return pageFactors.concat(readerFactors(this.interests, this.identify(term)));
  }

  probability(term: Term, identity: TermIdentity = this.identify(term)): number {
    if (isHidden(this.reader, identity.id)) return 0;
    return sigmoid(
      dot(this.weights, term.factors) + dot(this.readerWeights, readerFactors(this.interests, identity)),
    );
  }

  /** Each factor's value, and what it added to the term's log odds. */
  contributions(term: Term): { factor: Factor; value: number; effect: number }[] {
    return this.factors(term).map((value, index) => ({
      factor: FACTORS[index],
      value,
      effect: value * this.weights[index],
    }));
  }

  private identify(term: Term): TermIdentity {
    const { glossary, domains } = this.model;
    const sense = term.sense === null ? -1 : glossary.find(term.sense);
    const domain = sense < 0 ? domains.indexOf(term.domain ?? '') : glossary.mainDomain(sense);
    return { id: termId(term), sense, domain };
  }
}
