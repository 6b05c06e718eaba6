interface PointerHandlers {
  hover(x: number, y: number): void;
  /** A button or finger went down. `mayClick` is false for the later presses of a double click, and with a key held. */
  press(x: number, y: number, mayClick: boolean): void;
  /** The press has ended. If it was no plain click, then at no point: NaN. */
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
  const isAtPress = ({ x, y }: MouseEvent): unknown =>
    press && Math.hypot(x - press.x, y - press.y) <= CLICK_SLOP;
  const endPress = (x: number, y: number): void => {
    press = null;
    handlers.click(x, y);
  };

  on('mousemove', (event) => {
    handlers.hover(event.buttons ? NaN : event.x, event.y);
    if (press && !isAtPress(event)) endPress(NaN, NaN);
  });
  on('mouseout', ({ relatedTarget }) => relatedTarget ?? handlers.hover(NaN, NaN));
  // A finger gives these two only for a completed tap, never for a scroll or a long press.
  on('mousedown', (event) => {
    press = event;
    handlers.press(event.x, event.y, isPlain(event));
  });
  // A page can have a label pass on a click of its making as a trusted one, but with no press before it.
  on('click', (event) => endPress(isAtPress(event) && isPlain(event) ? event.x : NaN, event.y));
}

const isPlain = ({ button, detail, altKey, ctrlKey, metaKey, shiftKey }: MouseEvent): boolean =>
  detail < 2 && !(button || altKey || ctrlKey || metaKey || shiftKey);
