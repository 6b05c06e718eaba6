import * as v from 'valibot';
import type { Runtime } from '../platform/browser.ts';
import type { Envelope } from '../platform/worker-messages.ts';
import { Scorer } from '../recommend/score.ts';
import { cardHandlers } from './handlers/card.ts';
import { fileHandlers } from './handlers/files.ts';
import type { Call, Handlers } from './handlers/handler.ts';
import { pageHandlers } from './handlers/page.ts';
import { profileHandlers } from './handlers/profile.ts';
import { searchHandlers } from './handlers/searches.ts';
import { summaryHandlers } from './handlers/summary.ts';
import { currentSettings, currentStore, stayAwake } from './resources.ts';
import { placeOf, requestsAllowed } from './sender.ts';

/** A large import is one long transaction, in which the worker would look idle. */
const HEARTBEAT_MS = 15_000;

const handlers: Handlers = {
  ...pageHandlers,
  ...searchHandlers,
  ...cardHandlers,
  ...summaryHandlers,
  ...profileHandlers,
  ...fileHandlers,
};

export async function answer(message: unknown, sender: Runtime.MessageSender): Promise<Envelope<unknown>> {
  const heartbeat = setInterval(stayAwake, HEARTBEAT_MS);
  try {
    const allowed = requestsAllowed(sender);
    const type = v.is(v.object({ type: v.string() }), message) ? message.type : '';
    if (!Object.hasOwn(allowed, type)) throw new Error('Termlight takes no such message from this sender.');
    const request = v.parse(allowed[type], message, { abortEarly: true });
    return { value: await handlers[type as keyof Handlers](request as never, await callFrom(sender)) };
  } catch (error) {
    return { error: (error as Error).message };
  } finally {
    clearInterval(heartbeat);
  }
}

async function callFrom(sender: Runtime.MessageSender): Promise<Call> {
  const [{ store, upkeep }, settings] = await Promise.all([currentStore(), currentSettings()]);
  const place = await placeOf(sender, settings);
  const { model, state } = store;
  const time = Date.now();
  upkeep.whenQuiet();
  return {
    ...place,
    model,
    store,
    upkeep,
    settings,
    sender,
    // A trace grows without bound when read before its time, as after a clock is put back.
    scorer: new Scorer(model, state.reader, Math.max(time, state.reader.latest)),
    async record(events) {
      if (place.mayStore && events.length > 0)
        await store.record(events.map((event) => ({ ...event, time })));
    },
  };
}
