import type { VNode } from 'preact';
import { siteOf, whyOff } from '../../platform/sites.ts';
import { MarksSlider } from '../shared/marks-slider.tsx';
import { siteName, switchSite } from '../shared/site-list.ts';
import { Switch } from '../shared/switch.tsx';
import { t } from '../shared/text.ts';
import type { SettingsProps } from '../shared/use-settings.ts';

export function QuickSettings({ settings, change, url }: SettingsProps & { url: string }): VNode {
  const site = /^(?:https?|file):/.test(url) ? siteOf(url) : null;
  return (
    <footer>
      <MarksSlider settings={settings} change={change} />
      {site && (
        <Switch
          label={t('runOnSite', siteName(site))}
          isOn={whyOff({ ...settings, paused: false }, url) === null}
          onChange={(isOn) => change(switchSite(settings, site, isOn))}
        />
      )}
      <Switch label={t('pauseEverywhere')} isOn={settings.paused} onChange={(paused) => change({ paused })} />
    </footer>
  );
}
