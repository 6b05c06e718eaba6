import { useEffect, useState } from 'preact/hooks';
import { browser } from '../../platform/browser.ts';
import { askTab, type NoMarksReason, type PageDescription } from '../../platform/tab-messages.ts';
import { hasSiteAccess } from '../shared/site-access.tsx';

export interface Tab {
  id: number;
  /** Empty where the browser does not tell. */
  url: string;
  title: string;
}

/** Why no script of ours answers in a tab. */
type Silence = 'pdf' | 'no-access' | 'no-file-access' | 'unreachable' | 'browser-page';

export interface Page extends Omit<PageDescription, 'reason'> {
  reason: NoMarksReason | Silence | null;
}

const REFRESH_MS = 400;

/** The tab under the popup. Where the popup is itself a tab, the one that the reader came from. */
export async function findTab(): Promise<Tab> {
  const [tabs, own] = await Promise.all([
    browser.tabs.query({ currentWindow: true }),
    browser.tabs.getCurrent(),
  ]);
  const others = tabs
    .filter(({ id }) => id !== own?.id)
    .sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  const { id, url = '', title = '' } = others.find(({ active }) => active) ?? others[0] ?? own;
  return { id: id!, url, title };
}

/** The tab's marks, which change as it loads and as the reader moves the slider. */
export function usePage(tab: Tab): Page | undefined {
  const [page, setPage] = useState<Page>();
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const next = (await askTab(tab.id, 'describe-page', {}, 0)) ?? (await silentPage(tab));
      // A page that is being marked afresh has no marks for a moment.
      setPage((shown) => (shown && next.state === 'working' && next.marks.length === 0 ? shown : next));
      setTimeout(() => void refresh(), REFRESH_MS);
    };
    void refresh();
  }, []);
  return page;
}

async function silentPage({ id, url }: Tab): Promise<Page> {
  const reason = whySilent(url, await hasSiteAccess());
  const isLoading = reason === 'unreachable' && (await browser.tabs.get(id)).status === 'loading';
  return { state: isLoading ? 'working' : 'off', marks: [], muted: [], reason: isLoading ? null : reason };
}

function whySilent(url: string, hasAccess: boolean): Silence {
  // Firefox runs no extension's script in its PDF viewer, so only the address can tell.
  if (/^[^?#]*(?:\.pdf(?:$|[?#])|\/pdf\/)/i.test(url)) return 'pdf';
  if (url.startsWith('file:')) return 'no-file-access';
  if (url.startsWith('http')) return hasAccess ? 'unreachable' : 'no-access';
  return hasAccess || url !== '' ? 'browser-page' : 'no-access';
}
