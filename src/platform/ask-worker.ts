import { browser } from './browser.ts';
import type { Envelope, WorkerReplies, WorkerRequests } from './worker-messages.ts';

const ATTEMPTS = 3;

/** Asks again if the worker was stopped before it answered. Every request is safe to repeat. */
export async function askWorker<Type extends keyof WorkerRequests>(
  type: Type,
  request: WorkerRequests[Type],
): Promise<WorkerReplies[Type]> {
  let failure: unknown;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const reply = await browser.runtime
      .sendMessage<unknown, Envelope<WorkerReplies[Type]> | undefined>({ ...request, type })
      .catch((error: unknown) => void (failure = error));
    if (reply && 'error' in reply) throw new Error(reply.error);
    if (reply) return reply.value;
  }
  throw new Error("Termlight's worker did not answer.", { cause: failure });
}
