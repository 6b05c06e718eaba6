const SVG = 'http://www.w3.org/2000/svg';

/** All underlines as one SVG path in a closed shadow root, which tells the page nothing of where they are. */
export class Overlay {
  readonly root: ShadowRoot;
  private readonly svg = document.createElementNS(SVG, 'svg');
  private readonly path = document.createElementNS(SVG, 'path');

  constructor(signal: AbortSignal) {
    const host = document.createElement('termlight-marks');
    host.style.cssText =
      'all: initial !important; position: absolute !important; top: 0 !important; left: 0 !important; z-index: 2147483647 !important';
    this.root = host.attachShadow({ mode: 'closed' });
    this.svg.style.cssText =
      'position: absolute; width: 1px; height: 1px; overflow: visible; pointer-events: none';
    this.path.style.cssText = 'fill: none; stroke: #d9820b; stroke-width: 2; stroke-dasharray: 2 2';
    this.svg.append(this.path);
    this.root.append(this.svg);
    document.documentElement.append(host);
    signal.addEventListener('abort', () => host.remove());
  }

  draw(article: Element, ranges: Range[]): void {
    const origin = this.svg.getBoundingClientRect();
    const point = (x: number, y: number): string => `M${x - origin.x} ${Math.round(y - origin.y)}`;
    const box = article.getBoundingClientRect();
    // Two fixed points give the path the same box whatever is marked.
    const corners = `${point(box.left, box.top)}h0${point(box.right, box.bottom)}h0`;
    const lines = ranges.flatMap((range) =>
      [...range.getClientRects()].map((line) => `${point(line.left, line.bottom)}h${line.width}`),
    );
    this.path.setAttribute('d', corners + lines.join(''));
  }
}
