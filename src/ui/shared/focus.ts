/** A `ref` for what replaces the control that the reader just used, so that the keyboard keeps its place. */
export function takeFocus(element: HTMLElement | null): void {
  // A ref is set while the rest of the view is still being drawn.
  queueMicrotask(() => element?.focus());
}
