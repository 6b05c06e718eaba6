import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { askWorker } from '../../platform/ask-worker.ts';
import { LISTS, type Entry, type ListName } from '../../platform/reader-data.ts';
import { IconButton } from '../shared/icon.tsx';
import { useTask } from '../shared/task.tsx';
import { t } from '../shared/text.ts';
import { useAnswer } from '../shared/use-answer.ts';
import { ConfirmButton } from './confirm-button.tsx';
import type { Revision } from './revision.ts';

const PAGE_SIZE = 8;

/** The lists of what the reader has said, opened and searched for. The worker sends one page at a time. */
export function History({ revision, revise }: Revision): VNode {
  const [view, setView] = useState<{ list: ListName; query: string; offset: number }>({
    list: LISTS[0],
    query: '',
    offset: 0,
  });
  // The answer carries its question, so a row that is still on show is deleted from its own list.
  const page = useAnswer(
    async () => ({ ...view, ...(await askWorker('entries', { ...view, limit: PAGE_SIZE })) }),
    [view, revision],
  );
  const rows = useRef<HTMLDivElement>(null);
  const { run, outcome } = useTask();
  const forget = (keys: string[] | null): void =>
    run(async () => {
      const { list, entries, offset } = page!;
      await askWorker('forget', { list, keys });
      if (keys === null || entries.length === 1) turnTo(keys === null ? 0 : offset - PAGE_SIZE);
      rows.current!.focus({ preventScroll: true });
      revise();
    });
  const turnTo = (offset: number): void =>
    setView((current) => ({ ...current, offset: Math.max(0, offset) }));

  return (
    <div class="history">
      <h3>{t('history')}</h3>
      <p class="hint">{t('historyHint')}</p>
      <div class="lists row follow-up" role="group" aria-label={t('history')}>
        {LISTS.map((list) => (
          <button
            key={list}
            type="button"
            aria-pressed={list === view.list}
            onClick={() => setView({ ...view, list, offset: 0 })}
          >
            {t(`list_${list}`)}
          </button>
        ))}
      </div>
      <input
        type="search"
        maxLength={500}
        aria-label={t('searchList')}
        placeholder={t('searchList')}
        onInput={({ currentTarget }) => setView({ ...view, query: currentTarget.value.trim(), offset: 0 })}
      />
      <div ref={rows} tabIndex={-1}>
        {page?.total === 0 && <p class="empty hint">{t(page.query ? 'noMatches' : `empty_${page.list}`)}</p>}
        <ul>
          {page?.entries.map((entry) => (
            <EntryRow key={entry.key} entry={entry} onDelete={() => forget([entry.key])} />
          ))}
        </ul>
      </div>
      {page && page.total > 0 && (
        <div class="row pager">
          <p class="small" role="status">
            {t('pageOf', page.offset + 1, page.offset + page.entries.length, page.total)}
          </p>
          {page.total > PAGE_SIZE && (
            <>
              <button
                type="button"
                class="button"
                disabled={page.offset === 0}
                onClick={() => turnTo(page.offset - PAGE_SIZE)}
              >
                {t('newer')}
              </button>
              <button
                type="button"
                class="button"
                disabled={page.offset + PAGE_SIZE >= page.total}
                onClick={() => turnTo(page.offset + PAGE_SIZE)}
              >
                {t('older')}
              </button>
            </>
          )}
          {!page.query && (
            <ConfirmButton
              label={t('deleteAll')}
              question={t('deleteAllQuestion', t(`list_${page.list}`))}
              consequence={t('deleteAllConsequence')}
              onConfirm={() => forget(null)}
            />
          )}
        </div>
      )}
      {outcome}
    </div>
  );
}

function EntryRow({
  entry: { text, detail, time, count },
  onDelete,
}: {
  entry: Entry;
  onDelete: () => void;
}): VNode {
  const date = new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
  return (
    <li>
      <p>{text}</p>
      <span class="small">{count > 1 ? t('timesAndDate', count, date) : date}</span>
      <IconButton icon="close" label={t('deleteItem', text)} onClick={onDelete} />
      {detail && <p class="hint">{detail}</p>}
    </li>
  );
}
