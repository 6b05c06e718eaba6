import type { VNode } from 'preact';
import { askWorker } from '../../platform/ask-worker.ts';
import { browser } from '../../platform/browser.ts';
import { Switch } from './switch.tsx';
import { Refusal, useTask } from './task.tsx';
import { t } from './text.ts';
import type { SettingsProps } from './use-settings.ts';

/** What the reader can agree to, each with what it stores or sends. */
export function PrivacyChoices({
  settings,
  change,
  onLearned,
}: SettingsProps & { onLearned: () => void }): VNode {
  const { run, outcome } = useTask();
  const readPastSearches = async (): Promise<string> => {
    // The browser asks only within a click, so nothing may be awaited before this.
    if (!(await browser.permissions.request({ permissions: ['history'] })))
      throw new Refusal(t('historyRefused'));
    const { added } = await askWorker('read-history', {});
    onLearned();
    return added > 0 ? t('historyRead', added) : t('historyEmpty');
  };
  return (
    <>
      <div>
        <Switch
          label={t('learnFromSearches')}
          hint={t('learnFromSearchesHint')}
          isOn={settings.learnFromSearches === true}
          onChange={(learnFromSearches) => change({ learnFromSearches })}
        />
        <div class="row follow-up">
          <button
            type="button"
            class="button"
            disabled={!settings.learnFromSearches}
            onClick={() => run(readPastSearches)}
          >
            {t('readHistory')}
          </button>
          <p class="small">{t('readHistoryHint')}</p>
        </div>
        {outcome}
      </div>
      <Switch
        label={t('useWikipedia')}
        hint={t('useWikipediaHint')}
        isOn={settings.useWikipedia}
        onChange={(useWikipedia) => change({ useWikipedia })}
      />
    </>
  );
}
