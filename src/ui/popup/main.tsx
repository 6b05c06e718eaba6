import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { browser } from '../../platform/browser.ts';
import { readSettings } from '../../platform/settings.ts';
import { IconButton } from '../shared/icon.tsx';
import { Logo } from '../shared/logo.tsx';
import { t } from '../shared/text.ts';
import { useSettings } from '../shared/use-settings.ts';
import { LookUp } from './look-up.tsx';
import { PageGlossary } from './page-glossary.tsx';
import { findTab, usePage } from './page.ts';
import './popup.css';
import { QuickSettings } from './quick-settings.tsx';

const [storedSettings, tab] = await Promise.all([readSettings(), findTab()]);

function openOptions(): void {
  void browser.runtime.openOptionsPage().then(() => close());
}

function Popup(): VNode {
  const settingsProps = useSettings(storedSettings);
  const page = usePage(tab);
  const [isLookingUp, setIsLookingUp] = useState(false);
  return (
    <>
      <header>
        <h1 class="row">
          <Logo />
          {t('name')}
        </h1>
        <IconButton icon="settings" label={t('options')} onClick={openOptions} />
      </header>
      <main>
        <LookUp onToggle={setIsLookingUp} />
        {page && !isLookingUp && <PageGlossary tab={tab} page={page} />}
      </main>
      <QuickSettings {...settingsProps} url={tab.url} />
    </>
  );
}

render(<Popup />, document.body);
