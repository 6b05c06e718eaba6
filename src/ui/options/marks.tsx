import type { VNode } from 'preact';
import { Choice } from '../shared/choice.tsx';
import { MarksSlider } from '../shared/marks-slider.tsx';
import { Sample } from '../shared/sample.tsx';
import { Slider } from '../shared/slider.tsx';
import { t } from '../shared/text.ts';
import type { SettingsProps } from '../shared/use-settings.ts';

const STYLES = ['dotted', 'solid', 'wavy'] as const;

export function Marks({
  settings,
  change,
  sample,
  revision,
}: SettingsProps & { sample: string[]; revision: number }): VNode {
  return (
    <>
      <div>
        <MarksSlider settings={settings} change={change} />
        <p class="hint">{t('howManyMarksHint')}</p>
        <Sample
          paragraphs={sample}
          inputs={[settings.threshold, settings.cap, settings.markStyle, revision]}
        />
      </div>
      <div>
        <Slider
          label={t('cap')}
          range={[1, 100]}
          value={settings.cap}
          valueText={t('capValue', settings.cap)}
          onSlide={(cap) => change({ cap })}
        />
        <p class="hint">{t('capHint')}</p>
      </div>
      <div>
        <Choice
          legend={t('markStyle')}
          options={STYLES.map((value) => ({
            value,
            label: (
              <span class="underline" style={{ textDecorationStyle: value }}>
                {t(`style_${value}`)}
              </span>
            ),
          }))}
          chosen={settings.markStyle}
          onChoose={(markStyle) => change({ markStyle })}
        />
      </div>
    </>
  );
}
