import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { listMarks } from '../../../src/cli/open/marks.ts';
import { median, type Bench } from '../measure.ts';
import type { Result } from '../result.ts';
import { Rig, settle } from '../rig.ts';
import { articleHtml, wordsLabel } from '../texts.ts';
import { traceThread, type ThreadTime } from '../trace.ts';

const MARK_JS = readFileSync('node_modules/mark.js/dist/mark.es6.min.js', 'utf8');
const LONG_TASK_MS = 50;
/** With the page's own scripts off, all script in a trace is Termlight's. */
const NO_SCRIPTS = { 'content-security-policy': "script-src 'none'; frame-src 'none'" };
/** mark.js's time with a list grows with the terms times the words, to minutes on a longer page. */
const MAX_LIST_WORDS = 50_000;

interface Sample extends ThreadTime {
  list: number;
  regex: number;
}

export async function* pageThread({ texts, site, sizes, rounds }: Bench): AsyncGenerator<Result> {
  await using termlight = await Rig.start('chromium', 'built');
  await using bare = await Rig.start('chromium', 'none');
  const sample = async (html: string, words = 0): Promise<Sample[]> => {
    const url = site.serve(html, NO_SCRIPTS);
    const { time, terms } = await traceTermlight(termlight, url, words);
    if (terms.length === 0) return [];
    const pattern = `\\b(?:${terms.map((term) => term.replace(/[^\w\s]/g, '\\$&')).join('|')})\\b`;
    const regex = await timeMarkJs(bare, url, `markRegExp(new RegExp(${JSON.stringify(pattern)}, 'g'))`);
    const byList = `mark(${JSON.stringify(terms)}, { separateWordSearch: false })`;
    return [{ ...time, regex, list: words > MAX_LIST_WORDS ? NaN : await timeMarkJs(bare, url, byList) }];
  };

  const samples: Sample[] = [];
  for (const { html } of texts.pages) samples.push(...(await sample(html)));
  if (samples.length === 0) throw new Error('No page got any marks.');
  yield* results(`${samples.length} ${texts.pagesName} with marks`, samples, true);
  for (const size of sizes) {
    const repeats: Sample[] = [];
    while (repeats.length < rounds) {
      const [one] = await sample(articleHtml(texts.words(size)), size);
      if (!one) break;
      repeats.push(one);
    }
    if (repeats.length > 0) yield* results(wordsLabel(size), repeats, false);
  }
}

/** Over many pages, the targets hold for the median, and the longest task is the worst page's. */
function* results(name: string, samples: Sample[], isManyPages: boolean): Generator<Result> {
  const middle = (key: keyof Sample): number => median(samples.map((sample) => sample[key]));
  const common = { what: `Page's thread, ${name}`, unit: 'ms', ours: middle('script') } as const;
  const target = (atMost: number): Result['target'] => (isManyPages ? { atMost } : undefined);
  if (middle('list'))
    yield { ...common, yardstick: middle('list'), against: 'mark.js, a list', target: target(0.2) };
  yield {
    ...common,
    yardstick: middle('regex'),
    against: 'mark.js, one regex',
    target: target(1),
    note: `${middle('loading').toFixed(1)} ms of it is loading; besides ${middle('layout').toFixed(1)} ms of forced layout`,
  };
  yield {
    what: `Longest task, ${name}`,
    unit: 'ms',
    ours: isManyPages ? Math.max(...samples.map(({ longest }) => longest)) : middle('longest'),
    yardstick: LONG_TASK_MS,
    against: 'a long task',
    target: { atMost: 1 },
  };
}

async function traceTermlight(
  rig: Rig,
  url: string,
  words: number,
): Promise<{ time: ThreadTime; terms: string[] }> {
  await using page = await rig.newTab();
  await using inside = await rig.inside();
  await page.bringToFront();
  // Asking whether the marks are done would itself run in the page, so this waits, and checks afterwards.
  for (let wait = 500 + words / 50; wait < 120_000; wait *= 3) {
    await page.goto('about:blank');
    const time = await traceThread(page, () => page.goto(url).then(() => setTimeout(wait)));
    const { state = 'working', marks = [] } = (await listMarks(inside, page)) ?? {};
    if (state !== 'working') return { time, terms: [...new Set(marks.map(({ text }) => text))] };
  }
  throw new Error(`The marks of ${url} were never done.`);
}

/** By the clock, because a trace of its many callbacks would slow it. */
async function timeMarkJs(rig: Rig, url: string, call: string): Promise<number> {
  await using page = await rig.newTab();
  await page.goto(url);
  await page.evaluate(MARK_JS);
  await settle();
  const draw = `{ const start = performance.now(); new Mark(document.body).${call}; performance.now() - start }`;
  return Number(await page.evaluate(draw));
}
