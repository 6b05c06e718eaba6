interface PointerHandlers {
  hover(x: number, y: number): void;
  /** A button or finger went down. `isFirst` is false for the later presses of a double or triple click. */
  press(x: number, y: number, isFirst: boolean): void;
  click(x: number, y: number): void;
}

/** A press that moves further than this is a drag, which selects text. */
const CLICK_SLOP = 5;

/** Reports what the reader really does with a mouse or finger. It only listens, so the page misses nothing. */
export function watchPointer(handlers: PointerHandlers, signal: AbortSignal): void {
  const on = (
    type: 'mousemove' | 'mouseout' | 'mousedown' | 'click',
    listener: (event: MouseEvent) => void,
  ): void =>
    addEventListener(type, (event) => event.isTrusted && listener(event), {
      capture: true,
      passive: true,
      signal,
    });
  let press: MouseEvent | null = null;

  on('mousemove', ({ x, y, buttons }) => (buttons ? handlers.hover(NaN, NaN) : handlers.hover(x, y)));
  on('mouseout', ({ relatedTarget }) => relatedTarget ?? handlers.hover(NaN, NaN));
  // A finger gives these two only for a completed tap, never for a scroll or a long press.
  on('mousedown', (event) => {
    press = event;
    handlers.press(event.x, event.y, event.detail < 2);
  });
  on('click', ({ x, y, detail, altKey, ctrlKey, metaKey, shiftKey }) => {
    // A page can have a label pass on a click of its making as a trusted one, but with no press before it.
    const isPlain = press && Math.hypot(x - press.x, y - press.y) <= CLICK_SLOP && detail < 2;
    press = null;
    if (isPlain && !(altKey || ctrlKey || metaKey || shiftKey)) handlers.click(x, y);
  });
}
