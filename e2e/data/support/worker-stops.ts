import type { Session } from '../../support/session.ts';
import { ask, knowing, storedEvents } from './worker.ts';

const WRITERS = 4;
const LONGEST_WAIT_MS = 40;

export interface StopReport {
  acknowledged: number;
  /** Writes that got no answer, since the worker was stopped under them. */
  cutOff: number;
  lost: number;
}

/** Stops Chromium's worker at random moments while events are written, and none is sent again. */
export async function stopDuringWrites(session: Session, stops: number): Promise<StopReport> {
  const devtools = await session.chromium!.newCDPSession(session.chromium!.pages()[0]);
  await devtools.send('ServiceWorker.enable');
  const acknowledged: string[] = [];
  let [sent, cutOff, isWriting] = [0, 0, true];
  let onAcknowledged = (): void => undefined;
  const write = async (): Promise<void> => {
    while (isWriting) {
      const id = `stop-${sent++}`;
      await ask(session, 'feedback', knowing(id)).then(
        () => (acknowledged.push(id), onAcknowledged()),
        () => cutOff++,
      );
    }
  };
  const writers = Array.from({ length: WRITERS }, write);
  for (let stop = 0; stop < stops; stop++) {
    await new Promise<void>((resolve) => (onAcknowledged = resolve));
    await new Promise((resolve) => setTimeout(resolve, Math.random() * LONGEST_WAIT_MS));
    await devtools.send('ServiceWorker.stopAllWorkers');
  }
  await new Promise<void>((resolve) => (onAcknowledged = resolve));
  isWriting = false;
  await Promise.all(writers);
  await devtools.detach();
  const stored = new Set((await storedEvents(session)).map(({ id }) => id));
  return {
    acknowledged: acknowledged.length,
    cutOff,
    lost: acknowledged.filter((id) => !stored.has(id)).length,
  };
}
