import type { VNode } from 'preact';
import { askWorker } from '../../platform/ask-worker.ts';
import { setLevel, StartingLevel } from '../shared/starting-level.tsx';
import { useTask } from '../shared/task.tsx';
import { domainName, t } from '../shared/text.ts';
import { useAnswer } from '../shared/use-answer.ts';
import type { Revision } from './revision.ts';

const LEVELS = [1, 2, 3, 4, 5] as const;

/** A new reader stands halfway between the first two, and one opened card should not make them a beginner. */
const nearestLevel = (level: number): number =>
  level < 1.2 ? 1 : Math.min(LEVELS.length, Math.max(2, Math.round(level)));

/** The reader's level in general, then a chart of their interests with a level for each that they can correct. */
export function Subjects({ revision, revise }: Revision): VNode {
  const profile = useAnswer(() => askWorker('profile', {}), [revision]);
  const { run, outcome } = useTask();
  const domains = profile?.domains ?? [];
  const greatest = Math.max(0, ...domains.map(({ interest }) => interest));
  return (
    <>
      <StartingLevel level={profile?.baseLevel} onSet={revise} />
      <div>
        <h3>{t('subjects')}</h3>
        <p class="hint">{t(greatest > 0 ? 'subjectsHint' : 'subjectsEmpty')}</p>
        <ul class="subjects">
          {domains.map(({ domain, interest, level }) => {
            const share = interest.toLocaleString(undefined, { style: 'percent' });
            return (
              <li key={domain}>
                <span>{domainName(domain)}</span>
                <span
                  class="bar"
                  role="img"
                  aria-label={t('interestShare', share)}
                  title={t('interestShare', share)}
                >
                  <span style={{ width: `${(100 * interest) / (greatest || 1)}%` }} />
                </span>
                <select
                  aria-label={t('levelIn', domainName(domain))}
                  value={nearestLevel(level)}
                  onChange={({ currentTarget }) =>
                    run(() => setLevel(domain, Number(currentTarget.value)).then(revise))
                  }
                >
                  {LEVELS.map((option) => (
                    <option key={option} value={option}>
                      {t(`level_${option}`)}
                    </option>
                  ))}
                </select>
              </li>
            );
          })}
        </ul>
        {outcome}
      </div>
    </>
  );
}
