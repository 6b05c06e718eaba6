import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { askWorker } from '../../platform/ask-worker.ts';
import type { CardView } from '../../platform/card.ts';
import { takeText } from '../../platform/waiting-text.ts';
import { Card } from '../card/card.tsx';
import { IconButton } from '../shared/icon.tsx';
import { Refusal, useTask } from '../shared/task.tsx';
import { t } from '../shared/text.ts';

const MAX_LENGTH = 300;

/** A box for any term, and the card that answers it. `onToggle` says whether a card is showing. */
export function LookUp({ onToggle }: { onToggle: (isShowing: boolean) => void }): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [answer, setAnswer] = useState<{ id: string; view: CardView } | null>(null);
  const { run, outcome } = useTask();
  const show = (next: typeof answer): void => {
    setAnswer(next);
    onToggle(next !== null);
  };
  const lookUp = (): void =>
    run(async () => {
      const id = crypto.randomUUID();
      const view = await askWorker('explain', { id, text: box.current!.value.trim() });
      if (!view) throw new Refusal(t('typeATerm'));
      show({ id, view });
      box.current!.select();
    });
  const clear = (): void => {
    show(null);
    box.current!.value = '';
    box.current!.focus();
  };
  useEffect(() => {
    void takeText().then((text) => {
      if (!text) return;
      box.current!.value = text.replace(/\s+/g, ' ').slice(0, MAX_LENGTH);
      lookUp();
    });
  }, []);

  return (
    <>
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          lookUp();
        }}
      >
        <input
          ref={box}
          type="text"
          maxLength={MAX_LENGTH}
          autocomplete="off"
          autofocus
          aria-label={t('lookUpATerm')}
          placeholder={t('lookUpATerm')}
          onInput={({ currentTarget }) => currentTarget.value === '' && show(null)}
        />
        <IconButton icon="search" label={t('lookUp')} onClick={lookUp} />
        {outcome}
      </form>
      <div class="answer" aria-live="polite">
        {answer && (
          <div class="results">
            <Card key={answer.id} view={answer.view} onClose={clear} />
          </div>
        )}
      </div>
    </>
  );
}
