import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askWorker } from '../../platform/ask-worker.ts';
import type { Term } from '../../platform/schemas.ts';
import { takeFocus } from '../shared/focus.ts';
import { Icon } from '../shared/icon.tsx';
import { t } from '../shared/text.ts';

type Verdict = 'known' | 'dismiss';
type State = { step: 'asking' | 'undone' | 'failed' } | { step: Verdict; id: string };

interface Props {
  term: Term;
  hidden: boolean;
  onVerdict?: (stands: boolean) => void;
}

/** "I know this" and "Not useful". Each is confirmed only once it is stored, and can be undone. */
export function Feedback({ term, hidden, onVerdict }: Props): VNode | null {
  const [state, setState] = useState<State>({ step: 'asking' });
  // One id for each verdict, so that a double click stores one event and Undo removes it.
  const [cardId] = useState(() => crypto.randomUUID());
  const settle = (saving: Promise<unknown>, next: State): void =>
    void saving.then(
      () => {
        setState(next);
        onVerdict?.('id' in next);
      },
      () => setState({ step: 'failed' }),
    );
  const say = (verdict: Verdict): void => {
    const id = `${cardId}.${verdict}`;
    settle(askWorker('feedback', { id, verdict, term }), { step: verdict, id });
  };

  if (hidden) return null;
  if ('id' in state) {
    const undo = (): void => settle(askWorker('delete-events', { ids: [state.id] }), { step: 'undone' });
    return (
      <p class="card-verdict row" role="status">
        <span id="verdict">{t(`said_${state.step}`)}</span>
        <button type="button" class="button" aria-describedby="verdict" ref={takeFocus} onClick={undo}>
          {t('undo')}
        </button>
      </p>
    );
  }
  return (
    <>
      {state.step === 'failed' && (
        <p class="card-verdict" role="alert">
          {t('notSaved')}
        </p>
      )}
      <button
        type="button"
        class="button"
        ref={state.step === 'asking' ? undefined : takeFocus}
        onClick={() => say('known')}
      >
        <Icon name="check" />
        {t('iKnowThis')}
      </button>
      <button type="button" class="button" onClick={() => say('dismiss')}>
        {t('notUseful')}
      </button>
    </>
  );
}
