import type { Settings } from '../../platform/settings.ts';
import { covers, siteOf } from '../../platform/sites.ts';
import { t } from './text.ts';

/** The list of sites that counts under the reader's choice of where to run. */
export const listInUse = ({ runOn }: Settings): 'chosenSites' | 'offSites' =>
  runOn === 'chosen' ? 'chosenSites' : 'offSites';

/** The change that switches `site` on or off. Taking a site off a list also takes off the parent that covers it. */
export function switchSite(settings: Settings, site: string, isOn: boolean): Partial<Settings> {
  const list = listInUse(settings);
  const isListed = isOn === (list === 'chosenSites');
  const sites = settings[list];
  return {
    [list]: isListed ? [...new Set([...sites, site])] : sites.filter((listed) => !covers(listed, site)),
  };
}

/** The site in what the reader typed or pasted, or null if that is no address. */
export function typedSite(typed: string): string | null {
  const address = typed.trim().replace(/^(?:\w+:\/\/)?(?:\*\.)?/, 'https://');
  const site = URL.canParse(address) ? siteOf(address) : '';
  return /^(?:[\w-]+(?:\.[\w-]+)*|\[.+\])$/.test(site) ? site : null;
}

export const siteName = (site: string): string => (site === 'file:' ? t('localFiles') : site);
