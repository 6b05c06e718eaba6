import { hashKey } from '../../model/hash.ts';

const PASSES = 5;
/** The first pass's step. Pass `n` takes one `n`th of it. */
const STEP = 8;

/** A sparse vector. */
export interface Features {
  ids: number[];
  values: number[];
}

export interface Example {
  features: Features;
  classes: number[];
}

/** Softmax regression, fitted by stochastic gradient descent. */
export class Softmax {
  /** Indexed `feature * classes + class`. */
  readonly #weights: Float32Array;

  constructor(
    features: number,
    private readonly classes: number,
    examples: Example[],
  ) {
    this.#weights = new Float32Array(features * classes);
    for (let pass = 1; pass <= PASSES; pass++) {
      // Shuffled by a hash, so that the same input gives the same bytes.
      const order = examples.map((example, at) => ({ example, place: hashKey(`${pass} ${at}`) }));
      for (const { example } of order.sort((a, b) => a.place - b.place)) this.#learn(example, STEP / pass);
    }
  }

  /** Each class's log odds, but for a constant that makes their sum 0. */
  logits({ ids, values }: Features): number[] {
    const { classes } = this;
    const logits = new Array<number>(classes).fill(0);
    ids.forEach((id, at) => {
      for (let index = 0; index < classes; index++)
        logits[index] += values[at] * this.#weights[id * classes + index];
    });
    return logits;
  }

  #learn({ features, classes: right }: Example, step: number): void {
    const { classes } = this;
    const odds = this.logits(features).map(Math.exp);
    const total = odds.reduce((sum, value) => sum + value);
    const errors = odds.map((value, index) => Number(right.includes(index)) / right.length - value / total);
    features.ids.forEach((id, at) => {
      for (let index = 0; index < classes; index++)
        this.#weights[id * classes + index] += step * errors[index] * features.values[at];
    });
  }
}
