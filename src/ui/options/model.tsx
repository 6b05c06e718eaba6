import type { VNode } from 'preact';
import { askWorker } from '../../platform/ask-worker.ts';
import { sendFile } from '../../platform/files.ts';
import type { Status } from '../../platform/reader-data.ts';
import { useTask } from '../shared/task.tsx';
import { calendarDate, t } from '../shared/text.ts';
import { FileButton, refusalOf } from './file-button.tsx';

/** The glossary's size and date, and under Advanced the way to a newer one. */
export function Model({ model, revise }: { model: Status['model'] | undefined; revise: () => void }): VNode {
  const { run, outcome } = useTask();
  const load = async (file: File): Promise<string> => {
    const result = await sendFile('load-model', file);
    if ('problem' in result) throw refusalOf(result.problem, 'modelForeign');
    revise();
    return t('modelLoaded');
  };
  const restore = async (): Promise<string> => {
    await askWorker('use-bundled-model', {});
    revise();
    return t('modelRestored');
  };

  return (
    <>
      <div>
        {model && <p>{t('modelSummary', model.senses, calendarDate(model.date, { dateStyle: 'long' }))}</p>}
        <p class="hint">{t('modelHint')}</p>
      </div>
      <details>
        <summary>{t('advanced')}</summary>
        <p class="hint">{t('loadModelHint')}</p>
        <div class="row follow-up">
          <FileButton label={t('loadModel')} accept=".bin" onFile={(file) => run(() => load(file))} />
          {model?.isBundled === false && (
            <button type="button" class="button" onClick={() => run(restore)}>
              {t('useBundledModel')}
            </button>
          )}
        </div>
        {outcome}
      </details>
    </>
  );
}
