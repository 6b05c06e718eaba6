import { askWorker } from '../platform/ask-worker.ts';
import { browser } from '../platform/browser.ts';
import type { Settings } from '../platform/settings.ts';
import type { WorkerReplies } from '../platform/worker-messages.ts';
import type { Page } from './page.ts';

const CHOOSE_MARKS: (keyof Settings)[] = ['threshold', 'cap'];
const SHOW_MARKS: (keyof Settings)[] = ['markStyle', 'paused', 'runOn', 'offSites', 'chosenSites'];

/** Labelling no text tells whether Termlight is on for this tab, and how marks look. Null if the worker fails. */
export function askStanding(): Promise<WorkerReplies['label'] | null> {
  const section = { text: '', starts: [], ends: [], muted: [], code: [] };
  return askWorker('label', { section, index: 0, carry: null }).catch(() => null);
}

export function applyStanding(page: Page, standing: WorkerReplies['label'] | null): void {
  if (!standing) return;
  if ('off' in standing) return page.stop(standing.off);
  if (page.isOff) page.restart();
  page.marker.style = standing.markStyle;
  page.marker.painter.repaint();
}

/** Marks are chosen again only for a setting that decides them: switching off another site moves none. */
export function followSettings(page: Page, signal: AbortSignal): void {
  const onChanged = (changes: object): void => {
    const hasChanged = (name: string): boolean => name in changes;
    if (CHOOSE_MARKS.some(hasChanged) && !page.isOff) page.restart();
    if (SHOW_MARKS.some(hasChanged)) void askStanding().then((standing) => applyStanding(page, standing));
  };
  const { onChanged: event } = browser.storage.local;
  event.addListener(onChanged);
  signal.addEventListener('abort', () => browser.runtime?.id && event.removeListener(onChanged));
  // A page in the back/forward cache hears of no changes.
  addEventListener('pageshow', ({ persisted, isTrusted }) => persisted && isTrusted && page.restart(), {
    signal,
  });
}
