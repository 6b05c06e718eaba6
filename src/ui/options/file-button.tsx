import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { FileProblem } from '../../platform/reader-data.ts';
import { Refusal } from '../shared/task.tsx';
import { t, type MessageName } from '../shared/text.ts';

interface Props {
  label: string;
  accept: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const [file] = Array.from(input.current!.files!);
    // Otherwise choosing the same file again would do nothing.
    input.current!.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <button type="button" class="button" onClick={() => input.current!.click()}>
        {label}
      </button>
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}

/** What to tell the reader of a file that the worker refused. `foreign` says which kind of file was wanted. */
export function refusalOf(problem: FileProblem, foreign: MessageName): Refusal {
  const names: Record<FileProblem, MessageName> = {
    foreign,
    damaged: 'fileDamaged',
    newer: 'fileNewer',
    'too-large': 'fileTooLarge',
    'not-saved': 'fileNotSaved',
  };
  return new Refusal(t('fileRefused', t(names[problem])));
}
