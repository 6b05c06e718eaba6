import { askWorker } from './ask-worker.ts';
import type { WorkerReplies } from './worker-messages.ts';

/** Files can outgrow a message, so they go to the worker by a blob address and come from it in parts. */
export async function sendFile<Type extends 'import' | 'load-model'>(
  type: Type,
  file: Blob,
): Promise<WorkerReplies[Type]> {
  const url = URL.createObjectURL(file);
  try {
    return (await askWorker<'import' | 'load-model'>(type, { url })) as WorkerReplies[Type];
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function exportFile(): Promise<Blob> {
  const parts: string[] = [];
  let after: string | null = null;
  do {
    const part: WorkerReplies['export'] = await askWorker('export', { after });
    parts.push(part.text);
    after = part.next;
  } while (after !== null);
  return new Blob(parts, { type: 'application/json' });
}
