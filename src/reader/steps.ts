/** Long work that pauses every few milliseconds, so that the worker can answer a page in between. */
export type Steps<Result> = Generator<void, Result, void>;

/** Does all the steps at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
