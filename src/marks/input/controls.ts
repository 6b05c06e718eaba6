import { askWorker } from '../../platform/ask-worker.ts';
import type { Click } from '../../platform/card.ts';
import { linesOf, union } from '../drawing/geometry.ts';
import type { Host } from '../drawing/host.ts';
import type { Painter } from '../drawing/painter.ts';
import type { Labeller } from '../labelling/labeller.ts';
import type { Mark } from '../labelling/mark.ts';
import { Card, type Anchor } from './card.ts';
import { watchPointer } from './pointer.ts';
import { readSelection } from './selection.ts';
import { Stepper } from './stepper.ts';

const SURROUNDINGS = 300;

const around = (text: string, start: number, end: number): string =>
  text.slice(Math.max(0, start - SURROUNDINGS), end + SURROUNDINGS);

/** Opens and closes cards, by mouse, finger and keyboard. */
export class Controls {
  readonly stepper: Stepper;
  /** The terms that the reader has opened. */
  readonly opened = new Set<string>();
  #card: Card | undefined;
  #shown: Mark | undefined;
  /** The card for a mark that is being pressed, which is ready by the time that is a click. */
  #loading: Card | undefined;

  constructor(
    private readonly marker: { host: Host; painter: Painter; labeller: Labeller; remove(mark: Mark): void },
    private readonly signal: AbortSignal,
  ) {
    const { painter, host } = marker;
    this.stepper = new Stepper(host);
    watchPointer(
      {
        hover: (point) => painter.hover(point),
        press: (point) => {
          const mark = painter.markAt(point);
          if (mark && mark === this.#shown) return;
          this.dismiss();
          if (mark) this.#loading = new Card(host);
        },
        release: (point) => {
          this.#openMark(painter.markAt(point));
          this.#stopLoading();
        },
      },
      signal,
    );
    addEventListener('keydown', (event) => this.#onKey(event), { capture: true, signal });
    addEventListener('blur', ({ isTrusted }) => isTrusted && this.#stopLoading(), { signal });
    addEventListener('pagehide', ({ isTrusted }) => isTrusted && this.dismiss(), { signal });
    signal.addEventListener('abort', () => this.dismiss());
  }

  /** Moves the card and the keyboard's ring after their words. */
  follow(): void {
    this.#card?.place();
    this.stepper.place();
  }

  dismiss(): void {
    this.#stopLoading();
    this.#card?.close();
    this.stepper.leave();
  }

  step(direction: 1 | -1): boolean {
    this.#card?.close();
    return this.stepper.step(this.marker.labeller.marks, direction);
  }

  /** False if nothing is selected. */
  explainSelection(): boolean {
    const { sections, carry } = this.marker.labeller;
    const selected = readSelection(sections);
    if (!selected) return false;
    const { anchor, section, start, end } = selected;
    askWorker('look-up', { section, start, end, carry }).then((term) => {
      if (term) this.#open(anchor, { term, type: 'lookup', surroundings: around(section.text, start, end) });
    }, console.warn);
    return true;
  }

  #stopLoading(): void {
    this.#loading?.close();
    this.#loading = undefined;
  }

  #openMark(mark: Mark | undefined): void {
    if (!mark || mark === this.#shown) return;
    const { term, before, paragraph } = mark;
    const box = (): DOMRect | undefined => {
      const lines = linesOf(mark);
      return lines[0] && lines.reduce(union);
    };
    const surroundings = around(paragraph.block.text, before, before + term.text.length);
    this.#open({ element: paragraph.block.element, box }, { term, type: 'open', surroundings });
    this.#shown = mark;
    this.opened.add(term.term);
  }

  #open(anchor: Anchor, click: Click): void {
    this.#card?.close();
    if (this.signal.aborted || !anchor.box()) return;
    this.#card = this.#loading ?? new Card(this.marker.host);
    this.#loading = undefined;
    this.#card.open(anchor, click);
    this.#card.signal.addEventListener('abort', () => {
      if (this.#shown && this.#card?.hidesMark) this.marker.remove(this.#shown);
      this.#card = this.#shown = undefined;
    });
  }

  #onKey(event: KeyboardEvent): void {
    const { current } = this.stepper;
    if (!event.isTrusted || !(this.#card ?? current)) return;
    const { key } = event;
    if (key === 'Escape') {
      if (this.#card) this.#card.close();
      else this.stepper.leave();
    } else if (key === 'Enter' && current) this.#openMark(current);
    else {
      // Any other key is the page's, and goes where the focus was. Alt may be the start of our own shortcut.
      if (!event.altKey && !['Shift', 'Control', 'Meta'].includes(key)) this.stepper.leave();
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
