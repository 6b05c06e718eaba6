/** Less than a frame of a page. */
const SLICE_MS = 12;

/** Runs `steps` to their end, and lets the thread do other work whenever they have taken `sliceMs`. */
export async function inSlices<Result>(
  steps: Generator<void, Result>,
  sliceMs: number = SLICE_MS,
): Promise<Result> {
  for (;;) {
    for (const end = performance.now() + sliceMs; performance.now() < end;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}
