import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from './text.ts';

/** A failure whose message is written for the reader. */
export class Refusal extends Error {}

interface Task {
  /** Runs `work`, which may return what to tell the reader. `meanwhile` is shown until then. */
  run: (work: () => Promise<string | void>, meanwhile?: string) => void;
  /** To be placed beside the controls that call `run`. */
  outcome: VNode;
}

/** Work that the reader starts with a button, and the line that says how it went. */
export function useTask(): Task {
  const [line, setLine] = useState<{ text: string; tone?: 'working' | 'problem' }>({ text: '' });
  const run: Task['run'] = (work, meanwhile = t('working')) => {
    setLine({ text: meanwhile, tone: 'working' });
    work().then(
      (text) => setLine({ text: text ?? '' }),
      (error: Error) =>
        setLine({
          text: error instanceof Refusal ? error.message : t('failed', error.message),
          tone: 'problem',
        }),
    );
  };
  const outcome = (
    <p class="outcome" data-tone={line.tone} role="status">
      {line.text}
    </p>
  );
  return { run, outcome };
}
