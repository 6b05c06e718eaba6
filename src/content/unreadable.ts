import type { NoMarksReason } from '../platform/tab-messages.ts';
import { isSearchPage } from './searches/searches.ts';

/** How most sites' own search looks. Termlight learns nothing from it, but marks nothing there either. */
const SITE_SEARCH = /\/search\/?\?(?:.*&)?(?:q|query)=/;

/** Why the document is not worth reading at all, or null if it is. */
export function whyUnreadable(): NoMarksReason | null {
  if (document.contentType === 'application/pdf') return 'pdf';
  if (isSearchPage() || SITE_SEARCH.test(location.href)) return 'search-page';
  const isText = /^text\/(?:html|plain|markdown)$|xhtml/.test(document.contentType);
  return isText && document.body && !document.body.isContentEditable && canShowCards() ? null : 'no-article';
}

/** A card needs an HTML document. It inherits any sandbox, and cannot run without scripts or an origin. */
export function canShowCards(): boolean {
  if (!(document.createElement('p') instanceof HTMLElement)) return false;
  if (window.origin === 'null' && location.protocol !== 'file:') return false;
  return window === top || !matchMedia('(scripting: none)').matches;
}
