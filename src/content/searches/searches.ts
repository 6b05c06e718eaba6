import { randomId } from '../../marks/random-id.ts';
import { askWorker } from '../../platform/ask-worker.ts';
import { isSearchHost, queryAt } from '../../platform/search-sites.ts';
import { resultOf } from './result.ts';

/** How the engines name a later page of results. */
const LATER_PAGE = /[?&]((start|first|p|page)=([2-9]|1\d)|offset=[1-9])/;

/** The `value` attribute is what the server echoed, whatever the reader has typed since. */
const readBox = (name: string): string | undefined =>
  document.querySelector<HTMLInputElement>(`input[name=${name}]`)?.defaultValue;

const currentQuery = (): string => queryAt(new URL(location.href), readBox);

export const isSearchPage = (): boolean => currentQuery() !== '';

/** The query that is known not to be new, kept across restarts of the watcher. */
let seen: string | undefined;

/** Reports searches and the clicks on their results. It only observes: the worker decides what is kept. */
export function watchSearches(signal: AbortSignal): void {
  if (window !== top || !isSearchHost(location.hostname)) return;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A page that has finished loading was open before Termlight was installed or updated.
  seen ??= /reload|back/.test(arrival?.type) || document.readyState === 'complete' ? currentQuery() : '';
  let address = '';
  const reportSearch = (): void => {
    // Chrome loads results ahead for a search that the reader may never make.
    if (address === location.href || (document as { prerendering?: boolean }).prerendering) return;
    address = location.href;
    const query = currentQuery();
    if (query && query !== seen && !LATER_PAGE.test(address))
      askWorker('searched', { id: randomId(), query }).catch(ignore);
    seen = query || seen;
  };
  const reportClick = (event: MouseEvent): void => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const result = event.isTrusted && event.button < 2 && link && isSearchPage() && resultOf(link);
    if (result) askWorker('result-clicked', { id: randomId(), ...result }).catch(ignore);
  };

  // Firefox before 147 has no event for a new address, but new results always change the page.
  const observer = new MutationObserver(reportSearch);
  observer.observe(document, { childList: true, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
  (window as { navigation?: EventTarget }).navigation?.addEventListener('currententrychange', reportSearch, {
    signal,
  });
  document.addEventListener('prerenderingchange', reportSearch, { signal });
  for (const type of ['click', 'auxclick'] as const)
    addEventListener(type, reportClick, { capture: true, signal });
  reportSearch();
}

/** A search that cannot be saved is no reason to trouble the page. */
function ignore(): void {}
