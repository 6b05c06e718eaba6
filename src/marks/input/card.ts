import { askWorker } from '../../platform/ask-worker.ts';
import { browser } from '../../platform/browser.ts';
import type { Click } from '../../platform/card.ts';
import { answerInTab } from '../../platform/tab-messages.ts';
import type { Host } from '../drawing/host.ts';
import { parentOf } from '../reading/elements.ts';
import { randomId } from '../random-id.ts';
import { placeCard } from './card-placement.ts';

export interface Anchor {
  element: Element;
  /** The viewport box of the words, or nothing once they are gone. */
  box(): DOMRect | undefined;
}

const BORDERS = 2;

/**
 * The card: a frame of the extension's, whose text the page cannot read, in the top layer beside its words.
 * It loads unseen from the moment it is made, which can be the press that a click begins with.
 */
export class Card {
  readonly #open = new AbortController();
  readonly signal = this.#open.signal;
  readonly #layer = document.createElement('dialog');
  readonly #frame = this.#layer.appendChild(document.createElement('iframe'));
  readonly #ticket = randomId();
  #anchor: Anchor | undefined;
  #onClick!: (click: Click | null) => void;
  #focusedBefore: HTMLElement | null = null;
  #isClaimed = false;
  #height = 0;
  /** Whether the reader has said "I know this" or "Not useful", and not undone it. */
  hidesMark = false;

  constructor(private readonly host: Host) {
    const [frame, layer, signal] = [this.#frame, this.#layer, this.signal];
    frame.src = browser.runtime.getURL(`card.html#${this.#ticket}`);
    frame.title = layer.ariaLabel = 'Termlight';
    frame.style.cssText = 'opacity: 0; color-scheme: light dark; translate: -9999px';
    host().append(layer);
    signal.addEventListener('abort', () => {
      const hadFocus = host().activeElement === frame;
      this.#onClick(null);
      layer.remove();
      if (!hadFocus) return;
      window.focus();
      this.#focusedBefore?.focus({ preventScroll: true });
    });

    const click = new Promise<Click | null>((resolve) => (this.#onClick = resolve));
    const ifOurs =
      <Request extends { ticket: string }, Reply>(answer: (request: Request) => Reply) =>
      (request: Request) =>
        request.ticket === this.#ticket ? answer(request) : undefined;
    answerInTab(
      {
        'claim-click': ifOurs(() => ((this.#isClaimed = true), click)),
        'set-card-height': ifOurs(({ height }) => (this.#show(height), true as const)),
        'set-mark-hidden': ifOurs(({ isHidden }) => (this.hidesMark = isHidden)),
        'remove-card': ifOurs(() => (this.close(), true as const)),
      },
      signal,
    );
  }

  open(anchor: Anchor, click: Click): void {
    const [layer, signal] = [this.#layer, this.signal];
    if (!this.#isClaimed) askWorker('expect-card', { ticket: this.#ticket, click }).catch(console.warn);
    this.#onClick(click);
    this.#anchor = anchor;
    this.place();
    this.#focusedBefore = focusedElement(this.host());
    // Beside a modal dialog, only another modal dialog takes input.
    if (isInModal(anchor.element)) layer.showModal();
    else {
      layer.popover = 'manual';
      layer.showPopover();
    }
    addEventListener('scroll', this.place, { signal, capture: true, passive: true });
    addEventListener('resize', this.place, { signal });
  }

  close(): void {
    this.#open.abort();
  }

  readonly place = (): void => {
    const term = this.#anchor!.box();
    if (!term) return this.close();
    const { offsetLeft, offsetTop, width, height } = visualViewport!;
    // Until the card tells its height it gets some, because a browser holds back a frame with no area.
    const box = placeCard(term, (this.#height || 160) + BORDERS, {
      x: offsetLeft,
      y: offsetTop,
      width,
      height,
    });
    this.#layer.style.zoom = String(1 / (document.documentElement.currentCSSZoom || 1));
    // A translation, unlike a change of position, is no layout shift.
    this.#frame.style.translate = `${Math.round(box.x)}px ${Math.round(box.y)}px`;
    this.#frame.style.width = `${box.width}px`;
    this.#frame.style.height = `${box.height}px`;
  };

  #show(height: number): void {
    const isFirst = this.#height === 0;
    this.#height = height;
    this.place();
    if (!isFirst) return;
    this.#frame.style.opacity = '';
    this.#frame.style.pointerEvents = 'auto';
    this.#frame.focus({ preventScroll: true });
  }
}

function focusedElement(ours: ShadowRoot): HTMLElement | null {
  let element = ours.activeElement ?? document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element as HTMLElement | null;
}

const isInModal = (element: Element | null): boolean =>
  element !== null && (element.matches(':modal') || isInModal(parentOf(element)));
