import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { askWorker } from '../../platform/ask-worker.ts';
import { readSettings } from '../../platform/settings.ts';
import { Logo } from '../shared/logo.tsx';
import '../shared/page.css';
import { PrivacyChoices } from '../shared/privacy-choices.tsx';
import { readSample } from '../shared/sample.tsx';
import { Section } from '../shared/section.tsx';
import { SiteAccessNotice } from '../shared/site-access.tsx';
import { t, type MessageName } from '../shared/text.ts';
import { useAnswer } from '../shared/use-answer.ts';
import { useSettings } from '../shared/use-settings.ts';
import { Backup } from './backup.tsx';
import { History } from './history.tsx';
import { Marks } from './marks.tsx';
import { Model } from './model.tsx';
import './options.css';
import { Shortcuts } from './shortcuts.tsx';
import { Sites } from './sites.tsx';
import { Subjects } from './subjects.tsx';

const [storedSettings, sample] = await Promise.all([readSettings(), readSample()]);

function Options(): VNode {
  const settingsProps = useSettings(storedSettings);
  const [revision, setRevision] = useState(0);
  const revise = (): void => setRevision((count) => count + 1);
  // Termlight goes on learning in other tabs while this one is out of sight.
  useEffect(() => document.addEventListener('visibilitychange', () => document.hidden || revise()), []);
  const status = useAnswer(() => askWorker('status', {}), [revision]);
  const data = { revision, revise };

  const sections: [MessageName, VNode][] = [
    ['sectionMarks', <Marks {...settingsProps} sample={sample} revision={revision} />],
    ['sectionSites', <Sites {...settingsProps} />],
    ['sectionPrivacy', <PrivacyChoices {...settingsProps} onLearned={revise} />],
    [
      'sectionKnowledge',
      <>
        <p class="hint">{t('alwaysStored')}</p>
        <Subjects {...data} />
        <History {...data} />
        <Backup {...data} />
      </>,
    ],
    ['sectionKeyboard', <Shortcuts revision={revision} />],
    ['sectionGlossary', <Model model={status?.model} revise={revise} />],
  ];
  return (
    <>
      <header>
        <h1 class="row">
          <Logo />
          {t('name')}
        </h1>
        <nav aria-label={t('options')}>
          {sections.map(([title]) => (
            <a key={title} href={`#${title}`}>
              {t(title)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {status?.storageProblem && (
          <p class="notice" role="alert">
            {t(`storage_${status.storageProblem}`)}
          </p>
        )}
        <SiteAccessNotice />
        {sections.map(([title, content]) => (
          <Section key={title} title={title}>
            {content}
          </Section>
        ))}
      </main>
    </>
  );
}

document.title = t('optionsTitle');
render(<Options />, document.body);
