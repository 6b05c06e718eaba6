import { answerInTab } from '../platform/tab-messages.ts';
import { Marker } from './marker.ts';
import { Outliner } from './reading/outline.ts';
import { inSlices } from '../platform/slices.ts';

/**
 * For Termlight's own screens: marks the text in `element`, with real cards, until `signal` aborts.
 * To mark it afresh, as after a change of settings, abort and call again.
 */
export function markSample(element: HTMLElement, signal: AbortSignal): void {
  const marker = new Marker(signal);
  answerInTab(
    {
      'step-mark': ({ direction }) => marker.controls.step(direction === 'next' ? 1 : -1),
      'explain-selection': () => marker.controls.explainSelection(),
    },
    signal,
  );
  void inSlices(new Outliner().read(element, false)).then(({ blocks }) =>
    marker.show({ roots: [element], blocks }),
  );
}
