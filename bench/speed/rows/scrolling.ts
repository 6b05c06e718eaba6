import { setTimeout } from 'node:timers/promises';
import { interleave, type Bench } from '../measure.ts';
import type { Result } from '../result.ts';
import { Rig, settle } from '../rig.ts';
import { articleHtml } from '../texts.ts';
import { traceThread } from '../trace.ts';

const REST_MS = 3000;
const FRAMES_IN_TWO_SECONDS = `new Promise((resolve) => {
  const end = performance.now() + 2000;
  const step = (frames) => {
    scrollBy(0, 60);
    if (performance.now() < end) requestAnimationFrame(() => step(frames + 1));
    else resolve(frames);
  };
  step(0);
})`;

export async function* scrolling({ texts, site, rounds }: Bench): AsyncGenerator<Result> {
  const url = site.serve(articleHtml(texts.words(50_000)));
  await using termlight = await Rig.start('chromium', 'built');
  await using bare = await Rig.start('chromium', 'none');
  const frames = async (rig: Rig): Promise<number> => {
    await using page = await rig.newTab();
    await page.goto(url);
    if (rig === termlight) await rig.marks(page);
    await settle();
    return Number(await page.evaluate(FRAMES_IN_TWO_SECONDS));
  };
  const [ours, yardstick] = await interleave(rounds, [() => frames(termlight), () => frames(bare)]);
  const against = 'no extension';
  yield {
    what: 'Scrolling 50,000 marked words',
    unit: 'frames',
    ours,
    yardstick,
    against,
    target: { atLeast: 0.95 },
  };

  for (const state of ['idle', 'hidden']) {
    const work = async (rig: Rig): Promise<number> => {
      await using page = await rig.newTab();
      await page.goto(url);
      if (rig === termlight) await rig.marks(page);
      await using front = await rig.newTab();
      await (state === 'hidden' ? front : page).bringToFront();
      await setTimeout(REST_MS);
      return (await traceThread(page, () => setTimeout(REST_MS))).script;
    };
    const [ours, yardstick] = await Promise.all([work(termlight), work(bare)]);
    const what = `Script in ${REST_MS / 1000} s, page ${state}`;
    yield { what, unit: 'ms', ours, yardstick, against, target: { atMost: 1 } };
  }
}
