import type { Model } from '../../model/model.ts';
import { newReader, type Reader } from '../../reader/reader.ts';

/** The one record that a woken worker reads. It is written with every event, so no work that it owes is forgotten. */
export interface State {
  reader: Reader;
  /** The version of Termlight that built `reader`; null if the log has changed in a way that needs a new one. */
  builtBy: string | null;
  /** When `reader` was built, if some events then lay in the future. */
  builtEarlyAt: number | null;
  /** Whether the reader's weights have seen every event. */
  isFitted: boolean;
  /** Events added since the log was last held to its limits. */
  untrimmed: number;
  /** Cards opened so far. */
  cards: number;
}

const TRIM_EVERY = 1000;
/** Clocks are put back by less than this all the time. */
const CLOCK_SLACK_MS = 60_000;
const DAY_MS = 86_400_000;

export function blankState(model: Model): State {
  const reader = newReader(model.id);
  return { reader, builtBy: null, builtEarlyAt: null, isFitted: true, untrimmed: 0, cards: 0 };
}

/** What to do next, to bring `state` in line with the log. */
export function workOwed(
  { reader, builtBy, builtEarlyAt, isFitted, untrimmed }: State,
  model: Model,
  release: string,
  now: number,
): 'trim' | 'rebuild' | 'refit' | null {
  if (untrimmed >= TRIM_EVERY) return 'trim';
  // Events from the future were counted as happening at the build. That holds only while the clock stays near it.
  const hasClockJumped =
    reader.latest > now + CLOCK_SLACK_MS || (builtEarlyAt !== null && now - builtEarlyAt > DAY_MS);
  if (builtBy !== release || reader.modelId !== model.id || hasClockJumped) return 'rebuild';
  return isFitted ? null : 'refit';
}
