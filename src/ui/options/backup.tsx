import type { VNode } from 'preact';
import { askWorker } from '../../platform/ask-worker.ts';
import { exportFile, sendFile } from '../../platform/files.ts';
import { useTask } from '../shared/task.tsx';
import { t } from '../shared/text.ts';
import { ConfirmButton } from './confirm-button.tsx';
import { FileButton, refusalOf } from './file-button.tsx';
import type { Revision } from './revision.ts';

function download(name: string, file: Blob): string {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  return t('downloaded', name);
}

/** Export, import and erase. */
export function Backup({ revise }: Revision): VNode {
  const { run, outcome } = useTask();
  const exportAll = async (): Promise<string> =>
    download(`termlight-${new Date().toISOString().slice(0, 10)}.json`, await exportFile());
  const exportFlashcards = async (): Promise<string> =>
    download('termlight-flashcards.csv', new Blob([await askWorker('flashcards', {})], { type: 'text/csv' }));
  const importFile = async (file: File): Promise<string> => {
    const result = await sendFile('import', file);
    if ('problem' in result) throw refusalOf(result.problem, 'importForeign');
    revise();
    return result.added > 0 ? t('imported', result.added) : t('importedNothing');
  };
  const erase = async (): Promise<string> => {
    await askWorker('erase', {});
    revise();
    return t('erased');
  };

  return (
    <div>
      <h3>{t('yourData')}</h3>
      <p class="hint">{t('yourDataHint')}</p>
      <div class="row follow-up backup">
        <button type="button" class="button" onClick={() => run(exportAll)}>
          {t('export')}
        </button>
        <FileButton
          label={t('import')}
          accept=".json"
          onFile={(file) => run(() => importFile(file), t('importing'))}
        />
        <button type="button" class="button" onClick={() => run(exportFlashcards)}>
          {t('exportFlashcards')}
        </button>
        <ConfirmButton
          label={t('erase')}
          question={t('eraseQuestion')}
          consequence={t('eraseConsequence')}
          onConfirm={() => run(erase)}
        />
      </div>
      {outcome}
    </div>
  );
}
