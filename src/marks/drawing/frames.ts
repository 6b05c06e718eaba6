/**
 * Calls back in the next frame, between its layout and its paint. There, measuring costs nothing, and what
 * is drawn shows in that same frame. An observer that stayed on could raise "loop" errors in the page.
 */
export function afterLayout(callback: () => void): void {
  requestAnimationFrame(() => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      callback();
    });
    observer.observe(document.documentElement, { box: 'border-box' });
  });
}

const LAYOUT_EVENTS = ['scroll', 'load', 'toggle', 'transitionend', 'animationend'];

/** Listens for the events that can move or cover text. They do not leave a shadow root, so each needs its own call. */
export function watchLayout(tree: Node, onChange: () => void, signal?: AbortSignal): void {
  for (const type of LAYOUT_EVENTS)
    tree.addEventListener(type, onChange, { capture: true, passive: true, signal });
}

const FINE_STEPS = Array.from({ length: 21 }, (_, step) => step / 20);

/** Calls back once `element` leaves `box`, as it may through a stylesheet alone, with no event at all. */
export function watchMove(element: Element, box: DOMRect, onMove: () => void): IntersectionObserver {
  const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
  const margins = [-box.top, box.right - clientWidth, box.bottom - clientHeight, -box.left];
  const observer = new IntersectionObserver(
    (entries) => {
      const { x, y, width, height } = entries.at(-1)!.boundingClientRect;
      const drift = Math.hypot(x - box.x, y - box.y, width - box.width, height - box.height);
      if (drift > 0.5) onMove();
    },
    {
      root: document,
      rootMargin: margins.map((margin) => `${Math.ceil(margin)}px`).join(' '),
      threshold: FINE_STEPS,
    },
  );
  observer.observe(element);
  return observer;
}
