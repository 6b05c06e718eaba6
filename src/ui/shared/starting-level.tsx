import type { VNode } from 'preact';
import { askWorker } from '../../platform/ask-worker.ts';
import { STARTING_LEVELS } from '../../platform/reader-data.ts';
import { Choice } from './choice.tsx';
import { useTask } from './task.tsx';
import { t } from './text.ts';

export const setLevel = (domain: string | null, level: number): Promise<void> =>
  askWorker('set-level', { id: crypto.randomUUID(), domain, level });

const NAMES = Object.keys(STARTING_LEVELS) as (keyof typeof STARTING_LEVELS)[];

export function StartingLevel({ level, onSet }: { level: number | undefined; onSet: () => void }): VNode {
  const { run, outcome } = useTask();
  return (
    <div>
      <Choice
        legend={t('startingLevel')}
        options={NAMES.map((name) => ({
          value: STARTING_LEVELS[name],
          label: t(`start_${name}`),
          hint: t(`start_${name}_hint`),
        }))}
        chosen={level}
        onChoose={(chosen) => run(() => setLevel(null, chosen).then(onSet))}
      />
      {outcome}
    </div>
  );
}
