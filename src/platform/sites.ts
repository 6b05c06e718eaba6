import type { Settings } from './settings.ts';

/** The name under which a page's site is switched on or off. All local files are one site. */
export function siteOf(url: string): string {
  const { protocol, hostname } = new URL(url);
  return protocol === 'file:' ? protocol : hostname.replace(/^www\./, '');
}

/** Why Termlight does not run on `url`, or null if it does. A listed site includes its subdomains. */
export function whyOff(
  { paused, runOn, offSites, chosenSites }: Settings,
  url: string,
): 'paused' | 'site-off' | null {
  const site = siteOf(url);
  const isIn = (sites: string[]): boolean =>
    sites.some((listed) => site === listed || site.endsWith(`.${listed}`));
  if (paused) return 'paused';
  return (runOn === 'chosen' ? !isIn(chosenSites) : isIn(offSites)) ? 'site-off' : null;
}
