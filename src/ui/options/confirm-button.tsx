import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { t } from '../shared/text.ts';

interface Props {
  label: string;
  question: string;
  consequence: string;
  onConfirm: () => void;
}

/** A button for what cannot be undone, which asks first. */
export function ConfirmButton({ label, question, consequence, onConfirm }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  return (
    <>
      <button type="button" class="button danger" onClick={() => dialog.current!.showModal()}>
        {label}…
      </button>
      <dialog ref={dialog} aria-labelledby={id} aria-describedby={`${id}-consequence`}>
        <h3 id={id}>{question}</h3>
        <p id={`${id}-consequence`} class="quiet">
          {consequence}
        </p>
        <form method="dialog" class="row">
          <button class="button">{t('cancel')}</button>
          <button class="button danger" onClick={onConfirm}>
            {label}
          </button>
        </form>
      </dialog>
    </>
  );
}
