import { askWorker } from '../../platform/ask-worker.ts';
import { isSearchHost, queryAt } from '../../platform/search-sites.ts';
import { resultOf } from './result.ts';

/** The `value` attribute is what the server echoed, whatever the reader has typed since. */
const readBox = (name: string): string | undefined =>
  document.querySelector<HTMLInputElement>(`input[name=${name}]`)?.defaultValue;

const currentQuery = (): string => queryAt(new URL(location.href), readBox);

export const isSearchPage = (): boolean => currentQuery() !== '';

/** Reports searches and the clicks on their results. It only observes: the worker decides what is kept. */
export function watchSearches(signal: AbortSignal): void {
  if (window !== top || !isSearchHost(new URL(location.href))) return;
  let reported = '';
  const reportSearch = (): void => {
    const query = currentQuery();
    if (query && query !== reported) askWorker('searched', { id: crypto.randomUUID(), query }).catch(ignore);
    reported = query;
  };
  const reportClick = (event: MouseEvent): void => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const result = event.isTrusted && event.button < 2 && link && isSearchPage() && resultOf(link);
    if (result) askWorker('result-clicked', { id: crypto.randomUUID(), ...result }).catch(ignore);
  };

  // No event tells every browser of a new address, but new results always change the page.
  const observer = new MutationObserver(reportSearch);
  observer.observe(document, { childList: true, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
  for (const type of ['click', 'auxclick'] as const)
    addEventListener(type, reportClick, { capture: true, signal });
  reportSearch();
}

/** After an update this script has no worker, and its successor reports instead. */
function ignore(): void {}
