import type { Point } from '../drawing/geometry.ts';

interface PointerHandlers {
  /** With null, the pointer is dragging or has left the page. */
  hover(point: Point | null): void;
  /** A button or finger went down. `point` is null if that cannot become a plain click. */
  press(point: Point | null): void;
  /** The press is over. `point` is null unless it was a plain click. */
  release(point: Point | null): void;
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
  let pressed: Point | null = null;
  const hasMoved = ({ x, y }: Point): boolean => Math.hypot(x - pressed!.x, y - pressed!.y) > CLICK_SLOP;
  const release = (point: Point | null): void => {
    pressed = null;
    handlers.release(point);
  };

  on('mousemove', (event) => {
    handlers.hover(event.buttons ? null : event);
    if (pressed && (!event.buttons || hasMoved(event))) release(null);
  });
  on('mouseout', ({ relatedTarget }) => relatedTarget ?? handlers.hover(null));
  // A finger gives these two only for a completed tap, never for a scroll or a long press.
  on('mousedown', (event) => handlers.press((pressed = ifPlain(event))));
  // A page can have a label pass on a click of its making as a trusted one, but with no press before it.
  on('click', (event) => pressed && release(hasMoved(event) ? null : ifPlain(event)));
}

/** Null for the later presses of a double click, for the other buttons, and with a key held. */
const ifPlain = (event: MouseEvent): Point | null =>
  event.detail > 1 || event.button || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey
    ? null
    : event;
