import type { Page } from 'puppeteer-core';

interface Span {
  name: string;
  /** In microseconds. */
  ts: number;
  dur?: number;
  /** The part of `dur` in which the thread had a processor. */
  tdur?: number;
  args?: { data?: { url?: string } };
}

interface TraceEvent extends Span {
  pid: number;
  tid: number;
}

/** In milliseconds. */
export interface ThreadTime {
  /** Processor time in script. */
  script: number;
  /** The part of that in which the script was loaded. */
  loading: number;
  /** Style and layout that script forced, most of which the browser would have done anyway. */
  layout: number;
  /** The longest stretch of script by the clock, with the layout that it forced. */
  longest: number;
}

const SCRIPT = new Set(['EvaluateScript', 'FunctionCall', 'RunMicrotasks']);
const LAYOUT = new Set(['Layout', 'UpdateLayoutTree']);
const END = 'end-of-trace';

/** What scripts cost the page's thread during `work`, by Chromium's own trace. The page must run none itself. */
export async function traceThread(page: Page, work: () => Promise<unknown>): Promise<ThreadTime> {
  await page.tracing.start({
    categories: ['-*', 'devtools.timeline', 'v8.execute', 'blink.user_timing'],
  });
  await work();
  await page.evaluate(`void performance.mark('${END}')`);
  const trace = new TextDecoder().decode(await page.tracing.stop());
  const { traceEvents } = JSON.parse(trace) as { traceEvents: TraceEvent[] };
  const end = traceEvents.find(({ name }) => name === END)!;
  return scriptTime(
    traceEvents.filter(
      ({ pid, tid, ts, dur = 0 }) => pid === end.pid && tid === end.tid && ts + dur < end.ts,
    ),
  );
}

export function scriptTime(events: Span[]): ThreadTime {
  const time = { script: 0, loading: 0, layout: 0, longest: 0 };
  let [scriptEnd, layoutEnd, isOurs] = [0, 0, false];
  const inOrder = events.toSorted((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  for (const { name, ts, dur = 0, tdur = dur, args } of inOrder) {
    if (SCRIPT.has(name) && ts >= scriptEnd) {
      scriptEnd = ts + dur;
      // A blocked frame shows the browser's error page, whose script runs on the same thread.
      isOurs = !args?.data?.url?.startsWith('chrome-error:');
      if (!isOurs) continue;
      time.script += tdur / 1000;
      if (name === 'EvaluateScript') time.loading += tdur / 1000;
      time.longest = Math.max(time.longest, dur / 1000);
    } else if (LAYOUT.has(name) && isOurs && ts < scriptEnd && ts >= layoutEnd) {
      layoutEnd = ts + dur;
      time.script -= tdur / 1000;
      time.layout += tdur / 1000;
    }
  }
  return time;
}
