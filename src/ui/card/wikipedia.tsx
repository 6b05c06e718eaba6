import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askWorker } from '../../platform/ask-worker.ts';
import type { Summary } from '../../platform/card.ts';
import type { WorkerRequests } from '../../platform/worker-messages.ts';
import { ExternalLink } from '../shared/external-link.tsx';
import { takeFocus } from '../shared/focus.ts';
import { Icon } from '../shared/icon.tsx';
import { t } from '../shared/text.ts';

const LICENCE = 'https://creativecommons.org/licenses/by-sa/4.0/';
const WEB_SEARCH = 'https://duckduckgo.com/?';

const WAITING_OR_FAILED = {
  asking: 'wikipediaAsking',
  'not-found': 'wikipediaNotFound',
  offline: 'wikipediaOffline',
  failed: 'wikipediaFailed',
  'switched-off': 'wikipediaSwitchedOff',
} as const;

interface Props {
  request: WorkerRequests['summary'];
  isAllowed: boolean;
}

/** The card's ways off the device. Nothing is sent until the reader presses one that names where it goes. */
export function Wikipedia({ request, isAllowed }: Props): VNode {
  const [summary, setSummary] = useState<Summary | { status: 'asking' } | null>(null);
  const ask = (): void => {
    setSummary({ status: 'asking' });
    askWorker('summary', request).then(setSummary, () => setSummary({ status: 'failed' }));
  };
  const isListed = request.sense !== null;
  const status = summary?.status;
  const button = (label: string): VNode => (
    <button type="button" class="link" onClick={ask}>
      <Icon name="globe" />
      {label}
    </button>
  );

  return (
    <>
      {summary && (
        <div class="card-wikipedia" role="status" tabIndex={-1} ref={takeFocus}>
          {summary.status === 'found' ? (
            <Excerpt {...summary} />
          ) : (
            <p>{t(WAITING_OR_FAILED[summary.status])}</p>
          )}
          {(status === 'offline' || status === 'failed') && button(t('wikipediaAgain'))}
        </div>
      )}
      {isAllowed && !summary && button(t(isListed ? 'wikipediaMore' : 'wikipediaSearch'))}
      {(!isListed || status === 'not-found') && (
        <ExternalLink href={WEB_SEARCH + new URLSearchParams({ q: request.text }).toString()}>
          <span class="link">
            <Icon name="search" />
            {t('webSearch')}
          </span>
        </ExternalLink>
      )}
    </>
  );
}

function Excerpt({ title, extract, url, translatedUrl }: Extract<Summary, { status: 'found' }>): VNode {
  return (
    <>
      <p>{extract}</p>
      <p class="small">
        {t('wikipediaExcerpt')} <ExternalLink href={url}>{title}</ExternalLink> ·{' '}
        <ExternalLink href={LICENCE}>{t('wikipediaLicence')}</ExternalLink>
        {translatedUrl && (
          <>
            {' · '}
            <ExternalLink href={translatedUrl}>{t('wikipediaTranslated')}</ExternalLink>
          </>
        )}
      </p>
    </>
  );
}
