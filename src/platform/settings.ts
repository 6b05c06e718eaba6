import * as v from 'valibot';
import { browser } from './browser.ts';

/** The slider's stops, from the fewest marks to the most. Each is the threshold on a term's probability. */
export const THRESHOLDS = [0.7, 0.55, 0.45, 0.35, 0.25, 0.2, 0.15, 0.1, 0.05];

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));

/** Each setting is stored under its own name, so two screens that change two settings lose neither. */
const settingsSchema = v.object({
  threshold: v.fallback(between(0, 1), 0.25),
  /** The most marks in 1,000 words. */
  cap: v.fallback(between(1, 100), 25),
  markStyle: v.fallback(v.picklist(['dotted', 'solid', 'wavy']), 'dotted'),
  paused: v.fallback(v.boolean(), false),
  /** Whether Termlight runs everywhere but on `offSites`, or only on `chosenSites`. Both hold host names. */
  runOn: v.fallback(v.picklist(['everywhere', 'chosen']), 'everywhere'),
  offSites: v.fallback(v.array(v.string()), []),
  chosenSites: v.fallback(v.array(v.string()), []),
  /** Null until the reader has answered. */
  learnFromSearches: v.fallback(v.nullable(v.boolean()), null),
  /** Off, Termlight makes no network request at all. */
  useWikipedia: v.fallback(v.boolean(), true),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

/** The defaults, where the browser's storage is out of order. */
export async function readSettings(): Promise<Settings> {
  return v.parse(settingsSchema, await browser.storage.local.get().catch(() => ({})));
}

export function writeSettings(changes: Partial<Settings>): Promise<void> {
  return browser.storage.local.set(changes);
}

/** Takes those of `offered` that the reader has not set in this browser. A default is left free to change. */
export async function adoptSettings(offered: Partial<Settings>): Promise<void> {
  const stored = await browser.storage.local.get();
  const current: Record<string, unknown> = v.parse(settingsSchema, stored);
  const changes = Object.entries(offered).filter(
    ([name, value]) => !(name in stored) && value !== current[name],
  );
  await writeSettings(Object.fromEntries(changes));
}
