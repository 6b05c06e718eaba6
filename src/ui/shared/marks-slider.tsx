import type { VNode } from 'preact';
import { THRESHOLDS } from '../../platform/settings.ts';
import { Slider } from './slider.tsx';
import { t, type MessageName } from './text.ts';
import type { SettingsProps } from './use-settings.ts';

const LAST_STOP = THRESHOLDS.length - 1;

function amountAt(stop: number): MessageName {
  if (stop === LAST_STOP / 2) return 'amountUsual';
  if (stop < LAST_STOP / 2) return stop === 0 ? 'amountFewest' : 'amountFewer';
  return stop === LAST_STOP ? 'amountMost' : 'amountMore';
}

/** The paper's aggression: a step to the right lowers the threshold. */
export function MarksSlider({ settings, change }: SettingsProps): VNode {
  // A threshold stored by another version may lie between two stops.
  const stop = Math.min(LAST_STOP, THRESHOLDS.filter((threshold) => threshold > settings.threshold).length);
  return (
    <Slider
      label={t('howManyMarks')}
      range={[0, LAST_STOP]}
      value={stop}
      valueText={t(amountAt(stop))}
      onSlide={(next) => change({ threshold: THRESHOLDS[next] })}
    />
  );
}
