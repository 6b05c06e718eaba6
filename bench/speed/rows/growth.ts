import type { Page } from 'puppeteer-core';
import { finishedMarks } from '../../../src/cli/open/marks.ts';
import { tenfold } from '../growth.ts';
import { timed, type Bench } from '../measure.ts';
import type { Result } from '../result.ts';
import { megabytes, Rig } from '../rig.ts';
import { articleHtml } from '../texts.ts';
import { labelArgs, node, scratchFile } from './command.ts';

export async function* moreWords({ texts, site, rounds }: Bench): AsyncGenerator<Result> {
  const printPeak = scratchFile(
    'peak.cjs',
    "process.on('exit', () => console.log(process.resourceUsage().maxRSS));",
  );
  await using rig = await Rig.start('chromium', 'built');
  const inside = await rig.inside();
  yield* tenfold(rounds, 50_000, 'words', async (count) => {
    const text = texts.words(count);
    const args = labelArgs(text);
    const start = performance.now();
    const peakKilobytes = Number(
      node('--require', printPeak, ...args)
        .trim()
        .split('\n')
        .at(-1),
    );
    const labelling = performance.now() - start;
    const url = site.serve(articleHtml(text));
    await using page = await rig.newTab();
    return {
      'termlight label': labelling,
      "termlight label's peak memory": peakKilobytes / 1e3,
      'Page loaded and marked': await timed(() => page.goto(url).then(() => finishedMarks(inside, page)))(),
      "Page's memory": await megabytes(await page.createCDPSession()),
    };
  });
}

export async function* moreTabs({ texts, site, rounds }: Bench): AsyncGenerator<Result> {
  const html = articleHtml(texts.words(2000));
  await using rig = await Rig.start('chromium', 'built');
  const inside = await rig.inside();
  yield* tenfold(rounds, 2, 'tabs', async (count) => {
    const tabs: Page[] = [];
    const start = performance.now();
    while (tabs.length < count) {
      const tab = await rig.newTab();
      tabs.push(tab);
      await tab.goto(site.serve(html));
      await finishedMarks(inside, tab);
    }
    const time = performance.now() - start;
    let memory = await rig.workerMegabytes();
    for (const tab of tabs) memory += await megabytes(await tab.createCDPSession());
    for (const tab of tabs) await tab.close();
    return { 'All opened and marked': time, "Worker's and pages' memory": memory };
  });
}
