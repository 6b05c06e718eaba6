import { browser } from '../platform/browser.ts';
import type { Click } from '../platform/card.ts';
import { answerInTab } from '../platform/tab-messages.ts';

const WIDTH = 360;
const MARGIN = 8;

/** Shows the card, an extension frame that the page cannot read, beside `anchor`. Returns what closes it. */
export function showCard(parent: ShadowRoot, anchor: Range, click: Click): AbortController {
  const open = new AbortController();
  const { signal } = open;
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const frame = document.createElement('iframe');
  frame.src = browser.runtime.getURL(`card.html#${ticket}`);
  frame.style.cssText =
    'position: fixed; border: 0; opacity: 0; border-radius: 12px; box-shadow: 0 6px 24px #0004';
  let height = 0;
  const place = (): void => {
    const line = anchor.getBoundingClientRect();
    const width = Math.min(WIDTH, innerWidth - 2 * MARGIN);
    const fitsBelow = line.bottom + height + 2 * MARGIN <= innerHeight || line.top < height;
    frame.style.width = `${width}px`;
    frame.style.height = `${height}px`;
    frame.style.left = `${Math.max(MARGIN, Math.min(line.left, innerWidth - width - MARGIN))}px`;
    frame.style.top = `${fitsBelow ? line.bottom + MARGIN : line.top - MARGIN - height}px`;
  };
  place();
  parent.append(frame);
  signal.addEventListener('abort', () => frame.remove());
  addEventListener('scroll', place, { signal, capture: true, passive: true });
  addEventListener('keydown', ({ key }) => key === 'Escape' && open.abort(), { signal, capture: true });
  answerInTab(
    {
      'claim-click': (request) => (request.ticket === ticket ? click : undefined),
      'set-card-height'(request) {
        if (request.ticket !== ticket) return undefined;
        height = request.height;
        frame.style.opacity = '1';
        place();
        return true;
      },
      'remove-card'(request) {
        if (request.ticket !== ticket) return undefined;
        open.abort();
        return true;
      },
    },
    signal,
  );
  return open;
}
