import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { browser } from '../../platform/browser.ts';
import type { Settings } from '../../platform/settings.ts';
import { takeFocus } from '../shared/focus.ts';
import { t } from '../shared/text.ts';

/** The one later offer, to a reader who skipped the question on the welcome page. */
export function SearchOffer(): VNode {
  const [agreed, setAgreed] = useState<boolean | null>(null);
  // Not `writeSettings`, which would bring the validator into the card's bundle.
  const answer = (learnFromSearches: boolean): void =>
    void browser.storage.local
      .set({ learnFromSearches } satisfies Partial<Settings>)
      .then(() => setAgreed(learnFromSearches));

  if (agreed !== null) {
    return (
      <p class="card-offer" role="status" tabIndex={-1} ref={takeFocus}>
        {t(agreed ? 'offerAccepted' : 'offerDeclined')}
      </p>
    );
  }
  return (
    <div class="card-offer row">
      <p>{t('offerSearchLearning')}</p>
      <button type="button" class="button" onClick={() => answer(true)}>
        {t('learnFromSearches')}
      </button>
      <button type="button" class="button" onClick={() => answer(false)}>
        {t('noThanks')}
      </button>
    </div>
  );
}
