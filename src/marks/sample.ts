import { Marker } from './marker.ts';
import { OutlineReader } from './reading/outline.ts';
import { inSlices } from './reading/slices.ts';

/**
 * For Termlight's own screens: marks the text in `element`, with real cards, until `signal` aborts.
 * To mark it afresh, as after a change of settings, abort and call again.
 */
export function markSample(element: HTMLElement, signal: AbortSignal): void {
  const marker = new Marker(signal);
  void inSlices(new OutlineReader().read(element, false)).then(({ blocks }) =>
    marker.show({ roots: [element], blocks }),
  );
}
