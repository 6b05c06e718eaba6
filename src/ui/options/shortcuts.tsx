import type { VNode } from 'preact';
import { browser } from '../../platform/browser.ts';
import { t } from '../shared/text.ts';
import { useAnswer } from '../shared/use-answer.ts';

function openShortcutSettings(): void {
  if ('openShortcutSettings' in browser.commands) void browser.commands.openShortcutSettings();
  else void browser.tabs.create({ url: 'chrome://extensions/shortcuts' });
}

/** The shortcuts as the browser has them now. Firefox for Android has none. */
export function Shortcuts({ revision }: { revision: number }): VNode {
  const commands = useAnswer(async () => (await browser.commands?.getAll()) ?? [], [revision]) ?? [];
  const keys = [
    ...commands.filter(({ description }) => description),
    { description: t('keyOpen'), shortcut: 'Enter' },
    { description: t('keyClose'), shortcut: 'Esc' },
  ];
  return (
    <div>
      <dl class="shortcuts">
        {keys.map(({ description, shortcut }) => (
          <div key={description}>
            <dt>{description}</dt>
            <dd>{shortcut ? <kbd>{shortcut}</kbd> : <span class="hint">{t('keyNotSet')}</span>}</dd>
          </div>
        ))}
      </dl>
      {commands.length > 0 && (
        <button type="button" class="button follow-up" onClick={openShortcutSettings}>
          {t('changeShortcuts')}
        </button>
      )}
    </div>
  );
}
