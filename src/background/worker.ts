import * as v from 'valibot';
import { openModel } from '../model/model.ts';
import { browser, type Runtime } from '../platform/browser.ts';
import { readSettings } from '../platform/settings.ts';
import { whyOff } from '../platform/sites.ts';
import { pageRequests, screenRequests, type Envelope } from '../platform/worker-messages.ts';
import { Scorer } from '../recommend/score.ts';
import { cardHandlers } from './card-handlers.ts';
import { openDatabase } from './database.ts';
import type { Call, Handlers } from './handler.ts';
import { pageHandlers } from './page-handlers.ts';
import { Store } from './store.ts';
import { summary } from './summary-handler.ts';

const handlers: Partial<Handlers> = {
  ...pageHandlers,
  ...cardHandlers,
  summary,
  'delete-events': ({ ids }, { store }) => store.delete(ids),
};

// The worker may be stopped at any moment. All that it needs is read again, side by side, as it wakes.
const loadingModel = fetch(browser.runtime.getURL('model.bin')).then(async (file) =>
  openModel(await file.arrayBuffer()),
);
const openingStore = Store.open(openDatabase(), loadingModel);
let readingSettings = readSettings();
browser.storage.local.onChanged.addListener(() => void (readingSettings = readSettings()));

browser.runtime.onMessage.addListener(
  (message: unknown, sender: Runtime.MessageSender): Promise<Envelope<unknown>> =>
    answer(message, sender).then(
      (value) => ({ value }),
      (error: unknown) => ({ error: error instanceof Error ? error.message : String(error) }),
    ),
);

const isOwn = (url: string | undefined): boolean => url?.startsWith(browser.runtime.getURL('')) ?? false;

async function answer(message: unknown, sender: Runtime.MessageSender): Promise<unknown> {
  const allowed: Record<string, v.GenericSchema> = isOwn(sender.url)
    ? { ...pageRequests, ...screenRequests }
    : pageRequests;
  const { type } = v.parse(v.object({ type: v.picklist(Object.keys(allowed)) }), message);
  const request = v.parse(allowed[type], message);
  return handlers[type as keyof Handlers]!(request as never, await callFrom(sender));
}

async function callFrom(sender: Runtime.MessageSender): Promise<Call> {
  const [model, store, settings] = await Promise.all([loadingModel, openingStore, readingSettings]);
  const pageUrl = sender.tab?.url ?? sender.url;
  const off = pageUrl && !isOwn(pageUrl) ? whyOff(settings, pageUrl) : null;
  return {
    model,
    store,
    settings,
    sender,
    off,
    scorer: new Scorer(model, store.reader, Date.now()),
    record: async (events) => (off || sender.tab?.incognito ? undefined : store.record(events)),
  };
}
