import type { Labeller } from '../labelling/labeller.ts';
import type { Mark } from '../labelling/mark.ts';
import type { PageSection } from '../labelling/sections.ts';
import { afterLayout, watchLayout, watchMove } from './frames.ts';
import {
  contains,
  elementAt,
  isOwnText,
  linesOf,
  scrollBox,
  stackingOf,
  union,
  type Point,
} from './geometry.ts';
import type { Host } from './host.ts';
import { sectionsNear } from './nearby.ts';
import { Overlay, type MarkStyle } from './overlay.ts';

export interface View {
  marks: Mark[];
  sections: PageSection[];
}

interface Scene {
  labeller: Labeller;
  roots: Element[];
  style: MarkStyle;
  /** Told what is in view, after each paint. */
  onPaint(view: View): void;
}

/** What is costly to find out waits until the page has been still for this long. */
const SETTLE_MS = 150;
/** Marks are drawn this many screens ahead, so that they scroll in with their words. */
const SCREENS_AHEAD = 1.5;

/** Keeps the underlines under their words, with at most one paint in a frame and none while nothing moves. */
export class Painter {
  hovered: Mark | undefined;
  #overlay: Overlay | undefined;
  #drawn = new Map<Mark, DOMRect[]>();
  /** The sections in or near the viewport at the last paint. */
  near: PageSection[] = [];
  #isDue = false;
  #settling = 0;
  #moveWatchers: IntersectionObserver[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly host: Host,
    private readonly signal: AbortSignal,
  ) {
    watchLayout(document, this.repaint, signal);
    addEventListener('resize', this.repaint, { signal });
    document.fonts.addEventListener('loadingdone', this.repaint, { signal });
    signal.addEventListener('abort', () => this.#stopWatching());
  }

  readonly repaint = (): void => {
    if (this.#isDue || !(this.#overlay || this.scene.roots.length)) return;
    this.#isDue = true;
    afterLayout(() => {
      this.#isDue = false;
      if (!this.signal.aborted) this.paint();
    });
  };

  /** The mark whose words the reader sees at a point of the viewport. */
  markAt(point: Point | null): Mark | undefined {
    if (!point) return;
    const { x, y } = point;
    return this.#marksIn(this.#sectionsNear()).find((mark) => {
      const element = linesOf(mark).some((line) => contains(line, x, y)) && elementAt(mark, x, y);
      return element && isOwnText(mark, element);
    });
  }

  /** Like `markAt`, for each move of the mouse: it measures nothing unless the last paint had a mark there. */
  hover(point: Point | null): void {
    const isNearMark =
      point && [...this.#drawn.values()].flat().some((line) => contains(line, point.x, point.y));
    const mark = this.markAt(isNearMark ? point : null);
    if (mark !== this.hovered) this.repaint();
    this.hovered = mark;
  }

  #sectionsNear(): PageSection[] {
    const { runs, sections } = this.scene.labeller;
    return sections.length < 2
      ? sections
      : runs.flatMap((run) => sectionsNear(run, SCREENS_AHEAD * innerHeight));
  }

  #marksIn(sections: PageSection[]): Mark[] {
    return [...new Set(sections.flatMap(({ parts }) => parts.flatMap(({ paragraph }) => paragraph.marks)))];
  }

  /** Paints at once. That is cheap where the page has been laid out since it last changed. */
  paint(): void {
    const { roots, style } = this.scene;
    const height = innerHeight;
    const before = this.#drawn;
    this.near = this.#sectionsNear();
    this.#drawn = new Map();
    const inView: Mark[] = [];
    for (const mark of this.#marksIn(this.near)) {
      const lines = linesOf(mark).filter((line) => {
        if (line.bottom < 0 || line.top > height) return Math.abs(line.top) < (1 + SCREENS_AHEAD) * height;
        const element = elementAt(mark, line.left + line.width / 2, line.bottom - 2);
        // Under our own card, there is no telling.
        if (!element || element === this.host().host) return !element || before.has(mark);
        return isOwnText(mark, element) && inView.push(mark);
      });
      if (lines.length > 0) this.#drawn.set(mark, lines);
    }

    const box = roots.length ? roots.map(scrollBox).reduce(union) : new DOMRect();
    if (!this.#overlay) (this.#overlay = new Overlay(this.host)).stack(stackingOf(roots));
    this.#overlay.draw(box, [...this.#drawn.values()].flat(), this.#drawn.get(this.hovered!) ?? [], style);
    this.scene.onPaint({
      marks: inView,
      sections: this.near.flatMap((section) => sectionsNear([section], 0)),
    });

    this.#stopWatching();
    this.#settling = window.setTimeout(() => this.#settle(), SETTLE_MS);
  }

  #settle(): void {
    // Every paragraph counts, marked or not: a page can probe the layer's height in the stack.
    const paragraphs = this.near.flatMap(({ parts }) =>
      parts.map(({ paragraph }) => paragraph.block.element),
    );
    this.#overlay!.stack(stackingOf(paragraphs));
    const marks = this.#marksIn(this.near);
    const hasMoved = marks.some((mark) => {
      const drawn = this.#drawn.get(mark);
      return drawn && !linesOf(mark).some(({ x, y }) => x === drawn[0].x && y === drawn[0].y);
    });
    if (hasMoved) return this.repaint();
    const elements = new Set(marks.map(({ paragraph }) => paragraph.block.element));
    this.#moveWatchers = [...elements].map((element) =>
      watchMove(element, element.getBoundingClientRect(), this.repaint),
    );
  }

  #stopWatching(): void {
    clearTimeout(this.#settling);
    for (const watcher of this.#moveWatchers.splice(0)) watcher.disconnect();
  }
}
