import type { Envelope, WorkerReplies, WorkerRequests } from '../../../src/platform/worker-messages.ts';
import type { Settings } from '../../../src/platform/settings.ts';
import type { ReaderEvent } from '../../../src/reader/events.ts';
import { parseExport } from '../../../src/reader/export-file.ts';
import type { Session, Tab } from '../../support/session.ts';
import type {} from '../../support/reader.ts';

/** Asks the worker as one of Termlight's screens would. */
export async function ask<Type extends keyof WorkerRequests>(
  { inside }: Pick<Session, 'inside'>,
  type: Type,
  request: WorkerRequests[Type],
): Promise<WorkerReplies[Type]> {
  const reply = await inside.evaluate(
    (message: object) => chrome.runtime.sendMessage<unknown, Envelope<WorkerReplies[Type]>>(message),
    { ...request, type },
  );
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

/** Sends any message from the world in which the tab's content script runs. */
export function sendFromTab({ inside }: Session, tab: Tab, message: unknown): Promise<Envelope<unknown>> {
  // A string, since the function must reach the tab as it is written here.
  return inside.evaluate(`(async () => {
    const { id } = (await chrome.tabs.query({})).findLast(({ url }) => url === ${JSON.stringify(tab.url())});
    const func = (message) => chrome.runtime.sendMessage(JSON.parse(message));
    // Chromium drops the nulls of an argument.
    const args = [${JSON.stringify(JSON.stringify(message))}];
    return (await chrome.scripting.executeScript({ target: { tabId: id }, func, args }))[0].result;
  })()`);
}

export async function sendFile<Type extends 'import' | 'load-model'>(
  session: Session,
  type: Type,
  /** An expression for the parts of a blob, evaluated in the extension. */
  parts: string,
): Promise<WorkerReplies[Type]> {
  const url = await session.inside.evaluate<string>(
    `(async () => URL.createObjectURL(new Blob(${parts})))()`,
  );
  return (await ask<'import' | 'load-model'>(session, type, { url })) as WorkerReplies[Type];
}

export const importText = (session: Session, text: string): Promise<WorkerReplies['import']> =>
  sendFile(session, 'import', JSON.stringify([text]));

export async function exportText(session: Session, after: string | null = null): Promise<string> {
  const { text, next } = await ask(session, 'export', { after });
  return next === null ? text : text + (await exportText(session, next));
}

export const storedEvents = async (session: Session): Promise<ReaderEvent[]> =>
  parseExport(await exportText(session)).events;

export const configure = ({ inside }: Session, settings: Partial<Settings>): Promise<void> =>
  inside.evaluate((changes: Partial<Settings>) => chrome.storage.local.set(changes), settings);

/** Back to a new reader, with nothing open but Termlight's own pages. */
export async function reset(session: Session): Promise<void> {
  await session.inside.evaluate(async () => {
    const tabs = await chrome.tabs.query({ url: ['http://*/*', 'https://*/*'] });
    await chrome.tabs.remove(tabs.map(({ id }) => id!));
    await chrome.storage.local.clear();
  });
  await ask(session, 'erase', {});
}

/** "I know this", said of a glossary term. */
export function knowing(id: string, sense = 'ebpf@systems'): WorkerRequests['feedback'] {
  const [text, domain] = sense.split('@');
  const term = {
    text,
    start: 0,
    end: 0,
    term: text,
    sense,
    runnerUp: null,
    domain,
    explanation: null,
    factors: [],
  };
  return { id, verdict: 'known', term };
}
