import { HOST_ATTRIBUTE } from '../marks/drawing/host.ts';
import { askWorker } from '../platform/ask-worker.ts';
import { browser } from '../platform/browser.ts';
import { answerAbout } from './answers.ts';
import { onceInUse } from './frame.ts';
import { Page } from './page.ts';
import { watchSearches } from './searches/searches.ts';
import { applyStanding, askStanding, followSettings } from './settings.ts';

/** The content script's own global scope, which the page cannot see, outlasts a second injection. */
const scope = globalThis as { termlightRun?: AbortController };

function start(): void {
  if (!browser.runtime?.id) return;
  scope.termlightRun?.abort();
  const run = (scope.termlightRun = new AbortController());
  const { signal } = run;
  // Asked before the page is parsed, so that a stopped worker wakes in the meantime.
  const standing =
    window === top && !document.hidden && location.protocol !== 'about:' ? askStanding() : null;
  let page: Page | undefined;
  answerAbout(() => page, signal);

  // After an update, the older script has lost its extension. Removing its marks is a change that tells it so.
  const abortIfOrphaned = (): void => void (browser.runtime?.id || run.abort());
  document.querySelector(`html > [${HOST_ATTRIBUTE}]`)?.remove();
  addEventListener('mousedown', abortIfOrphaned, { capture: true, signal });

  let badge = 0;
  const onCount = (count: number): void => {
    if (window === top && count !== badge) askWorker('mark-count', { count }).catch(abortIfOrphaned);
    badge = count;
  };

  // The browser clears the badge on the way to another page, though this one may come back.
  addEventListener('pageshow', ({ persisted }) => persisted && (badge = 0), { signal });

  const onceParsed = (): void => {
    if (page || document.readyState === 'loading') return;
    page = new Page(signal, { onCount, onWake: abortIfOrphaned });
    void standing?.then((reply) => applyStanding(page!, reply));
    followSettings(page, signal);
    watchSearches(signal);
  };
  document.addEventListener('readystatechange', onceParsed, { signal });
  onceParsed();

  // `document.open`, with which scripts fill frames, replaces the root element and erases every listener.
  const root = document.documentElement;
  const reopenings = new MutationObserver(() => document.documentElement !== root && start());
  reopenings.observe(document, { childList: true });
  signal.addEventListener('abort', () => reopenings.disconnect());
}

if (window === top) start();
else onceInUse(start);
