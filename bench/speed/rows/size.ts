import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { storeZip } from '../../../scripts/archives.ts';
import { BUDGETS } from '../../../scripts/budgets.ts';
import { builtPath } from '../../../src/cli/built.ts';
import type { Bench } from '../measure.ts';
import type { Result } from '../result.ts';
import { Rig } from '../rig.ts';
import { articleHtml } from '../texts.ts';

const WORKER_MEGABYTES = 30;
const withinBudget = { against: 'the budget', target: { atMost: 1 } };

export async function* size({ texts, site }: Bench): AsyncGenerator<Result> {
  yield {
    ...withinBudget,
    what: 'Content script, gzipped',
    unit: 'kB',
    ours: gzipSync(readFileSync(builtPath('chrome/content.js'))).length / 1e3,
    yardstick: BUDGETS['gzipped content script'] / 1e3,
  };
  const zip = storeZip('chrome').length / 1e6;
  yield { ...withinBudget, what: 'Store zip', unit: 'MB', ours: zip, yardstick: BUDGETS['store zip'] / 1e6 };

  await using rig = await Rig.start('chromium', 'built');
  const page = await rig.newTab();
  await page.goto(site.serve(articleHtml(texts.words(50_000))));
  await rig.marks(page);
  const what = "Worker's memory, after 50,000 words";
  yield { ...withinBudget, what, unit: 'MB', ours: await rig.workerMegabytes(), yardstick: WORKER_MEGABYTES };
}
