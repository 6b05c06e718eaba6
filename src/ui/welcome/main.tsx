import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askWorker } from '../../platform/ask-worker.ts';
import { browser } from '../../platform/browser.ts';
import { readSettings } from '../../platform/settings.ts';
import { Logo } from '../shared/logo.tsx';
import '../shared/page.css';
import { PrivacyChoices } from '../shared/privacy-choices.tsx';
import { readSample, Sample } from '../shared/sample.tsx';
import { Section } from '../shared/section.tsx';
import { SiteAccessNotice } from '../shared/site-access.tsx';
import { StartingLevel } from '../shared/starting-level.tsx';
import { t } from '../shared/text.ts';
import { useAnswer } from '../shared/use-answer.ts';
import { useSettings } from '../shared/use-settings.ts';
import './welcome.css';

const [storedSettings, sample] = await Promise.all([readSettings(), readSample()]);

async function closeTab(): Promise<void> {
  await browser.tabs.remove((await browser.tabs.getCurrent()).id!);
}

function Welcome(): VNode {
  const settingsProps = useSettings(storedSettings);
  const [revision, setRevision] = useState(0);
  const revise = (): void => setRevision((count) => count + 1);
  const profile = useAnswer(() => askWorker('profile', {}), [revision]);
  return (
    <main>
      <header>
        <Logo />
        <h1>{t('welcomeTitle')}</h1>
        <p class="quiet">{t('welcomeLead')}</p>
      </header>
      <SiteAccessNotice />
      <Section title="welcomeTry">
        <Sample paragraphs={sample.slice(0, 2)} inputs={[revision]} />
      </Section>
      <Section title="welcomeChoices">
        <StartingLevel level={profile?.baseLevel} onSet={revise} />
        <PrivacyChoices {...settingsProps} onLearned={revise} />
        <p class="small">{t('alwaysStored')}</p>
      </Section>
      <footer>
        <button type="button" class="button primary" onClick={() => void closeTab()}>
          {t('startReading')}
        </button>
        <p class="hint">
          {t('welcomeToolbar')} <a href="options.html">{t('allOptions')}</a>
        </p>
      </footer>
    </main>
  );
}

document.title = t('welcomeTitle');
render(<Welcome />, document.body);
