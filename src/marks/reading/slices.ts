import type { Steps } from './outline.ts';

const SLICE_MS = 12;

/** Runs `steps` to their end, and lets the page run whenever they have taken a slice of time. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}
