import type { Settings } from './settings.ts';

/** The name under which a page's site is switched on or off. All local files are one site. */
export function siteOf(url: string): string {
  const { protocol, hostname } = new URL(url);
  return protocol === 'file:' ? protocol : hostname.replace(/^www\./, '');
}

/** A listed site includes its subdomains. */
export const covers = (listed: string, site: string): boolean =>
  site === listed || site.endsWith(`.${listed}`);

/** Why Termlight does not run somewhere. */
export type Off = 'paused' | 'site-off';

/** Why Termlight does not run on `url`, or null if it does. */
export function whyOff({ paused, runOn, offSites, chosenSites }: Settings, url: string): Off | null {
  const site = siteOf(url);
  const isIn = (sites: string[]): boolean => sites.some((listed) => covers(listed, site));
  if (paused) return 'paused';
  return (runOn === 'chosen' ? !isIn(chosenSites) : isIn(offSites)) ? 'site-off' : null;
}
