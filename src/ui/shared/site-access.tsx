import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from '../../platform/browser.ts';
import { t } from './text.ts';

const ALL_SITES = { origins: ['<all_urls>'] };

export const hasSiteAccess = (): Promise<boolean> => browser.permissions.contains(ALL_SITES);

export function AskForSiteAccess(): VNode {
  return (
    <button type="button" class="button primary" onClick={() => void browser.permissions.request(ALL_SITES)}>
      {t('allowAccess')}
    </button>
  );
}

/** Shown only while the browser withholds sites from Termlight. */
export function SiteAccessNotice(): VNode | null {
  const [hasAccess, setHasAccess] = useState(true);
  useEffect(() => {
    const check = (): void => void hasSiteAccess().then(setHasAccess);
    browser.permissions.onAdded.addListener(check);
    browser.permissions.onRemoved.addListener(check);
    check();
  }, []);
  if (hasAccess) return null;
  return (
    <div class="notice row">
      <p>{t('accessWithheld')}</p>
      <AskForSiteAccess />
    </div>
  );
}
