import { render } from 'preact';
import { askWorker } from '../../platform/ask-worker.ts';
import type { CardView } from '../../platform/card.ts';
import baseStyle from '../shared/base.css?inline';
import { t } from '../shared/text.ts';
import cardStyle from './card.css?inline';
import { Card } from './card.tsx';

const ticket = location.hash.slice(1);
/** Waits a frame, in which Chromium acknowledges the key or click. A driver would otherwise wait for that for ever. */
const close = (): void => void requestAnimationFrame(() => void askWorker('close-card', { ticket }));
const resize = (): Promise<void> =>
  askWorker('resize-card', { ticket, height: Math.ceil(document.body.getBoundingClientRect().height) });

/** The frame stands at the end of its page, so Tab would otherwise leave for the browser's toolbar. */
function wrapFocus(event: KeyboardEvent): void {
  const stops = [...document.querySelectorAll<HTMLElement>('a, button, summary, [tabindex]')].filter((stop) =>
    stop.checkVisibility(),
  );
  const [dialog, first] = stops;
  const edges = event.shiftKey ? [dialog, first] : stops.slice(-1);
  if (!edges.includes(event.target as HTMLElement)) return;
  event.preventDefault();
  (event.shiftKey ? stops.at(-1) : first)?.focus();
}

async function show(view: CardView): Promise<void> {
  render(
    <main>
      <Card
        view={view}
        onClose={close}
        onVerdict={(isHidden) => void askWorker('hide-mark', { ticket, isHidden })}
      />
    </main>,
    document.body,
  );
  addEventListener('keydown', (event) => event.key === 'Tab' && wrapFocus(event));
  // Closing any sooner would leave the key's release to the page, which may close a dialog of its own.
  addEventListener('keyup', ({ key }) => key === 'Escape' && close());
  // On learning its height, the page's script shows the frame and hands it the focus.
  await resize();
  document.querySelector<HTMLElement>('.card')!.focus({ preventScroll: true });
  new ResizeObserver(() => void resize()).observe(document.body);
}

if (ticket) void askWorker('open-card', { ticket }).then((view) => (view ? show(view) : undefined));
// While the worker answers, the browser parses the styles and loads the interface's text.
document.head.append(Object.assign(document.createElement('style'), { textContent: baseStyle + cardStyle }));
document.title = t('name');
