import type { View } from '../marks/drawing/painter.ts';
import type { Mark } from '../marks/labelling/mark.ts';
import type { PageSection } from '../marks/labelling/sections.ts';
import { randomId } from '../marks/random-id.ts';
import { askWorker } from '../platform/ask-worker.ts';

/** Less time in view than this is scrolling past, not reading. */
const DWELL_MS = 2000;
/** What one `read` request may hold. */
const MAX_PASSED = 500;
const MAX_UNMARKED = 50;

/** Tells the worker of the marks that the reader saw and did not open. It keeps no timer: a mark counts as it leaves. */
export class Passes {
  readonly #inViewSince = new Map<Mark | PageSection, number>();
  /** Terms and the indexes of sections, which outlast the marks when a setting changes. */
  readonly #reported = new Set<string | number>();

  constructor(private readonly opened: Set<string>) {}

  /** For another article. */
  reset(): void {
    this.see();
    this.#reported.clear();
    this.opened.clear();
  }

  /** Takes what is in view now. With no view, as when the tab is hidden, everything has left it. */
  see(view?: View): void {
    const now = performance.now();
    const inView = new Set(view && [...view.marks, ...view.sections.filter(({ labels }) => labels)]);
    const read: (Mark | PageSection)[] = [];
    for (const [item, since] of this.#inViewSince) {
      if (inView.delete(item)) continue;
      this.#inViewSince.delete(item);
      const key = 'term' in item ? item.term.term : item.index;
      if (now - since < DWELL_MS || this.#reported.has(key)) continue;
      this.#reported.add(key);
      read.push(item);
    }
    for (const item of inView) this.#inViewSince.set(item, now);

    const passed = read.flatMap((item) =>
      'term' in item && !this.opened.has(item.term.term) ? item.term : [],
    );
    const unmarked = read.flatMap((item) => ('term' in item ? [] : item.labels!.unmarked));
    if (passed.length + unmarked.length === 0) return;
    const request = {
      id: randomId(),
      passed: passed.slice(0, MAX_PASSED),
      unmarked: unmarked.slice(0, MAX_UNMARKED),
    };
    // A pass that cannot be stored is no loss worth a word.
    askWorker('read', request).catch(() => undefined);
  }
}
