import type { Model } from '../model/model.ts';
import type { Runtime } from '../platform/browser.ts';
import type { Settings } from '../platform/settings.ts';
import type { WorkerReplies, WorkerRequests } from '../platform/worker-messages.ts';
import type { ReaderEvent } from '../reader/events.ts';
import type { Scorer } from '../recommend/score.ts';
import type { Store } from './store.ts';

/** What a handler has to work with, for one message. */
export interface Call {
  model: Model;
  store: Store;
  settings: Settings;
  sender: Runtime.MessageSender;
  scorer: Scorer;
  /** Why Termlight is off in the sender's tab, if it is. */
  off: 'paused' | 'site-off' | null;
  /** Stores events, unless they come from a private window or a site that is switched off. */
  record: (events: ReaderEvent[]) => Promise<void>;
}

export type Handlers = {
  [Type in keyof WorkerRequests]: (
    request: WorkerRequests[Type],
    call: Call,
  ) => WorkerReplies[Type] | Promise<WorkerReplies[Type]>;
};
