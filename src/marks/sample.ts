import { findArticle } from './article.ts';
import { Marker } from './marker.ts';

/**
 * For Termlight's own screens: marks the text in `element`, with real cards, until `signal` aborts.
 * To mark it afresh, as after a change of settings, abort and call again.
 */
export function markSample(element: HTMLElement, signal: AbortSignal): void {
  new Marker(findArticle(element)!, signal);
}
