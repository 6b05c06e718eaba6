import { linesOf, union } from '../drawing/geometry.ts';
import type { Host } from '../drawing/host.ts';
import type { Mark } from '../labelling/mark.ts';
import { parentOf } from '../reading/elements.ts';

/** The keyboard's place among the marks: a focused, named ring around one of them. */
export class Stepper {
  current: Mark | undefined;
  #ring: HTMLButtonElement | undefined;
  #focusedBefore: HTMLElement | null = null;

  constructor(private readonly host: Host) {}

  /** Moves on from the current mark, or else to the nearest in view. Past either end it starts again. */
  step(all: Mark[], direction: 1 | -1): boolean {
    const marks = all.filter((mark) => linesOf(mark).length > 0);
    if (direction < 0) marks.reverse();
    const isAhead = (mark: Mark): boolean =>
      direction > 0 ? linesOf(mark)[0].top >= 0 : linesOf(mark)[0].bottom <= innerHeight;
    const at = marks.indexOf(this.current!);
    return this.goTo((at < 0 ? marks.find(isAhead) : marks[at + 1]) ?? marks[0]);
  }

  goTo(mark: Mark | undefined): boolean {
    if (!mark) return false;
    scrollToMark(mark);
    if (!this.#ring) {
      this.#focusedBefore = document.activeElement as HTMLElement | null;
      this.#ring = this.host().appendChild(document.createElement('button'));
      this.#ring.popover = 'manual';
      this.#ring.showPopover();
    }
    this.current = mark;
    // A label, unlike text, is out of reach of the page's `window.find`.
    this.#ring.ariaLabel = mark.term.text;
    this.#ring.ariaHasPopup = 'dialog';
    this.#ring.blur();
    this.#ring.focus({ preventScroll: true });
    this.place();
    return true;
  }

  place(): void {
    if (!this.#ring) return;
    const lines = linesOf(this.current!);
    if (lines.length === 0) return this.leave();
    const { x, y, width, height } = lines.reduce(union);
    Object.assign(this.#ring.style, {
      zoom: 1 / (document.documentElement.currentCSSZoom || 1),
      translate: `${x}px ${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  leave(): void {
    if (!this.#ring) return;
    if (this.host().activeElement === this.#ring) this.#focusedBefore?.focus({ preventScroll: true });
    this.#ring.remove();
    this.#ring = this.current = undefined;
    this.#focusedBefore = null;
  }
}

/** Brings the mark's own line to the middle of each box that scrolls it, unless it is well in view there. */
function scrollToMark(mark: Mark): void {
  const centre = (scroller: Element | Window, top: number, height: number): void => {
    const offset = (linesOf(mark)[0]?.top ?? NaN) - top - height / 2;
    if (Math.abs(offset) > height / 3) scroller.scrollBy({ top: offset, behavior: 'instant' });
  };
  let element: Element | null = mark.paragraph.block.element;
  for (; element && element !== document.scrollingElement; element = parentOf(element)) {
    if (/auto|scroll/.test(getComputedStyle(element).overflowY))
      centre(element, element.getBoundingClientRect().top, element.clientHeight);
  }
  centre(window, 0, innerHeight);
}
