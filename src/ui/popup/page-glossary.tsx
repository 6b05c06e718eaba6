import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askWorker } from '../../platform/ask-worker.ts';
import { askTab } from '../../platform/tab-messages.ts';
import { Icon } from '../shared/icon.tsx';
import { AskForSiteAccess } from '../shared/site-access.tsx';
import { t, type MessageName } from '../shared/text.ts';
import { useAnswer } from '../shared/use-answer.ts';
import { asMarkdown } from './markdown.ts';
import type { Page, Tab } from './page.ts';
import { idOf, rowsOf, type Row } from './rows.ts';

const REASONS: Record<NonNullable<Page['reason']>, MessageName> = {
  paused: 'whyPaused',
  'site-off': 'whySiteOff',
  'search-page': 'whySearchPage',
  pdf: 'whyPdf',
  'no-article': 'whyNoArticle',
  'not-english': 'whyNotEnglish',
  'too-large': 'whyTooLarge',
  'too-busy': 'whyTooBusy',
  failed: 'whyFailed',
  'nothing-to-mark': 'whyNothingToMark',
  'no-access': 'accessWithheld',
  'no-file-access': 'whyNoFileAccess',
  unreachable: 'whyUnreachable',
  'browser-page': 'whyBrowserPage',
};

/** The page's terms with their definitions, or why it has none; then the reader's latest look-ups. */
export function PageGlossary({ tab, page }: { tab: Tab; page: Page }): VNode | null {
  const { marks, muted, reason } = page;
  const terms = [marks, muted].map((list) => list.map(idOf).join()).join('|');
  const rows = useAnswer(() => Promise.all([rowsOf(marks), rowsOf(muted, marks)]), [terms]);
  const recent = useAnswer(() => askWorker('recent-look-ups', {}), []) ?? [];
  const [marked, inLinks] = rows ?? [[], []];
  const listed = [...marked, ...inLinks];
  const lookedUp = recent
    .filter(({ text }) => !listed.some(({ term }) => term === text))
    .map(({ text, detail }) => ({ term: text, expansion: null, definition: detail }));
  const reveal = (index: number): void => void askTab(tab.id, 'reveal-mark', { index }, 0);

  return (
    <div class="results" role="region" aria-label={t('pageGlossary')} tabIndex={0}>
      {(reason !== null || marks.length === 0) && (
        <div class="why" role="status">
          <p>{t(reason ? REASONS[reason] : 'readingPage')}</p>
          {reason === 'no-access' && <AskForSiteAccess />}
        </div>
      )}
      <Group title={t('markedHere', marked.length)} rows={marked} onReveal={reveal}>
        <CopyButton key={terms} text={() => asMarkdown(tab.title, listed)} />
      </Group>
      <Group title={t('inLinks')} rows={inLinks} />
      <Group title={t('lookedUpLately')} rows={lookedUp} />
      {listed.length + lookedUp.length > 0 && <p class="small source">{t('modelWritten')}</p>}
    </div>
  );
}

interface GroupProps {
  title: string;
  rows: Row[];
  onReveal?: (index: number) => void;
  children?: VNode;
}

function Group({ title, rows, onReveal, children }: GroupProps): VNode | null {
  if (rows.length === 0) return null;
  return (
    <section>
      <div class="group-heading">
        <h2 class="small">{title}</h2>
        {children}
      </div>
      <ul>
        {rows.map(({ term, expansion, definition, index }) => {
          const content = (
            <>
              <strong>{term}</strong> {expansion && <span class="small">{expansion}</span>}
              <span class="definition">{definition}</span>
            </>
          );
          return (
            <li key={index ?? term}>
              {onReveal ? (
                <button type="button" class="term" title={t('showOnPage')} onClick={() => onReveal(index!)}>
                  {content}
                </button>
              ) : (
                <p class="term">{content}</p>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function CopyButton({ text }: { text: () => string }): VNode {
  const [isCopied, setIsCopied] = useState(false);
  const copy = (): void => void navigator.clipboard.writeText(text()).then(() => setIsCopied(true));
  return (
    <button type="button" class="link" aria-live="polite" onClick={copy}>
      <Icon name={isCopied ? 'check' : 'copy'} />
      {t(isCopied ? 'copied' : 'copyAsMarkdown')}
    </button>
  );
}
