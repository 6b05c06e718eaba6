import { render } from 'preact';
import { readSettings, THRESHOLDS, writeSettings } from '../../platform/settings.ts';

const { threshold } = await readSettings();
render(
  <label>
    How many marks
    <input
      type="range"
      max={THRESHOLDS.length - 1}
      defaultValue={THRESHOLDS.indexOf(threshold)}
      onInput={({ currentTarget }) =>
        void writeSettings({ threshold: THRESHOLDS[currentTarget.valueAsNumber] })
      }
    />
  </label>,
  document.body,
);
