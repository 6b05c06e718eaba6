import type { Model } from '../../model/model.ts';
import type { Runtime } from '../../platform/browser.ts';
import type { Settings } from '../../platform/settings.ts';
import type { WorkerReplies, WorkerRequests } from '../../platform/worker-messages.ts';
import type { ReaderEvent } from '../../reader/events.ts';
import type { Scorer } from '../../recommend/score.ts';
import type { Place } from '../sender.ts';
import type { Store } from '../store/store.ts';
import type { Upkeep } from '../store/upkeep.ts';

/** What a handler has to work with, for one message. */
export interface Call extends Place {
  model: Model;
  store: Store;
  upkeep: Upkeep;
  settings: Settings;
  sender: Runtime.MessageSender;
  scorer: Scorer;
  /** Stores events as happening now, unless the sender's place is one that stores nothing. */
  record: (events: ReaderEvent[]) => Promise<void>;
}

export type Handlers<Types extends keyof WorkerRequests = keyof WorkerRequests> = {
  [Type in Types]: (
    request: WorkerRequests[Type],
    call: Call,
  ) => WorkerReplies[Type] | Promise<WorkerReplies[Type]>;
};
