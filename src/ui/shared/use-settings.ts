import { useEffect, useRef, useState } from 'preact/hooks';
import { browser } from '../../platform/browser.ts';
import { readSettings, writeSettings, type Settings } from '../../platform/settings.ts';

export interface SettingsProps {
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
}

/** The settings, kept in step with every other screen. A change shows at once, before it is stored. */
export function useSettings(initial: Settings): SettingsProps {
  const [settings, setSettings] = useState(initial);
  const writesUnderWay = useRef(0);
  const refresh = async (): Promise<void> => {
    const stored = await readSettings();
    // An older value would pull a slider back from under the pointer.
    if (writesUnderWay.current === 0) setSettings(stored);
  };
  useEffect(() => browser.storage.local.onChanged.addListener(() => void refresh()), []);

  const change = (changes: Partial<Settings>): void => {
    setSettings((current) => ({ ...current, ...changes }));
    writesUnderWay.current++;
    void writeSettings(changes).finally(() => {
      writesUnderWay.current--;
      void refresh();
    });
  };
  return { settings, change };
}
