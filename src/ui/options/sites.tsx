import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Choice } from '../shared/choice.tsx';
import { IconButton } from '../shared/icon.tsx';
import { listInUse, siteName, switchSite, typedSite } from '../shared/site-list.ts';
import { Switch } from '../shared/switch.tsx';
import { t } from '../shared/text.ts';
import type { SettingsProps } from '../shared/use-settings.ts';

const PLACES = ['everywhere', 'chosen'] as const;

export function Sites({ settings, change }: SettingsProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [isInvalid, setIsInvalid] = useState(false);
  const list = listInUse(settings);
  const add = (event: Event): void => {
    event.preventDefault();
    const site = typedSite(box.current!.value);
    setIsInvalid(site === null);
    if (site === null) return;
    change(switchSite(settings, site, list === 'chosenSites'));
    box.current!.value = '';
  };
  const remove = (site: string): void => {
    change({ [list]: settings[list].filter((listed) => listed !== site) });
    box.current!.focus();
  };

  return (
    <>
      <div>
        <Choice
          legend={t('runOn')}
          options={PLACES.map((value) => ({
            value,
            label: t(`runOn_${value}`),
            hint: t(`runOn_${value}_hint`),
          }))}
          chosen={settings.runOn}
          onChoose={(runOn) => change({ runOn })}
        />
        <form class="row follow-up" onSubmit={add}>
          <input
            ref={box}
            type="text"
            inputMode="url"
            autocomplete="off"
            aria-label={t('siteAddress')}
            aria-invalid={isInvalid}
            placeholder="example.com"
          />
          <button class="button">{t(`add_${list}`)}</button>
        </form>
        <p class="outcome" data-tone="problem" role="status">
          {isInvalid && t('notASite')}
        </p>
        {settings[list].length > 0 && (
          <ul class="sites row follow-up" aria-label={t(`list_${list}`)}>
            {settings[list].map((site) => (
              <li key={site}>
                <span>{siteName(site)}</span>
                <IconButton
                  icon="close"
                  label={t('removeItem', siteName(site))}
                  onClick={() => remove(site)}
                />
              </li>
            ))}
          </ul>
        )}
      </div>
      <Switch
        label={t('pauseEverywhere')}
        hint={t('pauseHint')}
        isOn={settings.paused}
        onChange={(paused) => change({ paused })}
      />
    </>
  );
}
