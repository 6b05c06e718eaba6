import type { Labels } from '../../platform/worker-messages.ts';
import { contains, type stackingOf } from './geometry.ts';
import type { Host } from './host.ts';

export type MarkStyle = Labels['markStyle'];

/** Room for a stroke under the article's last line. */
const MARGIN = 6;
const HALF_WAVE = 3;

const svgElement = <Tag extends 'svg' | 'path'>(tag: Tag): SVGElementTagNameMap[Tag] =>
  document.createElementNS('http://www.w3.org/2000/svg', tag);

function set(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * All underlines as one path, and the hovered one as a second. Both also pass through two corners of the
 * article, so their boxes, which a page can probe, are the same whatever is marked.
 */
export class Overlay {
  readonly #layer = document.createElement('div');
  readonly #svg = this.#layer.appendChild(svgElement('svg'));
  readonly #marks = this.#svg.appendChild(svgElement('path'));
  readonly #hovered = this.#svg.appendChild(svgElement('path'));
  #topLayer: Element | null = null;

  constructor(private readonly host: Host) {
    this.#svg.ariaHidden = 'true';
    host().append(this.#layer);
  }

  /** Lying as low as it can, the layer slides under a sticky header with no lag. */
  stack({ zIndex, topLayer }: ReturnType<typeof stackingOf>): void {
    this.host();
    this.#layer.style.zIndex = String(zIndex);
    if (topLayer === this.#topLayer) return;
    this.#topLayer = topLayer;
    this.#layer.popover = null;
    if (!topLayer) return;
    this.#layer.popover = 'manual';
    this.#layer.showPopover();
  }

  /** All boxes are in viewport coordinates. What is drawn then scrolls with the document. */
  draw(article: DOMRect, lines: DOMRect[], hovered: DOMRect[], style: MarkStyle): void {
    this.host();
    const origin = this.#svg.getBoundingClientRect();
    const to = (x: number, y: number): string => `M${Math.round(x - origin.x)} ${Math.round(y - origin.y)}`;
    const { left, top, right, bottom } = article;
    const corners = `${to(left - MARGIN, top - MARGIN)}h.01${to(right + MARGIN, bottom + MARGIN)}h.01`;
    const path = (boxes: DOMRect[], isWavy: boolean): string =>
      corners +
      boxes
        .filter((box) => contains(article, box.left + 2, box.top + box.height / 2))
        .map((box) => {
          const width = Math.round(Math.min(box.right, right) - box.left);
          const halfWaves = Math.max(1, Math.round(width / HALF_WAVE));
          const stroke = isWavy ? `q1.5 -2.5 3 0${'t3 0'.repeat(halfWaves - 1)}` : `h${width}`;
          return to(box.left, Math.min(box.bottom, bottom + 1)) + stroke;
        })
        .join('');
    // The view box makes a unit one pixel of the viewport, however the page zooms its root.
    set(this.#svg, 'viewBox', `0 0 ${origin.width.toFixed(1)} ${origin.height.toFixed(1)}`);
    set(this.#marks, 'class', style);
    set(this.#marks, 'd', path(lines, style === 'wavy'));
    set(this.#hovered, 'd', path(hovered, false));
  }
}
