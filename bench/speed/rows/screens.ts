import type { Page } from 'puppeteer-core';
import { until } from '../../../e2e/support/until.ts';
import { writeExport } from '../../../src/reader/export-file.ts';
import { tenfold } from '../growth.ts';
import { timed, type Bench } from '../measure.ts';
import { readerEvents } from '../reader-events.ts';
import type { Result } from '../result.ts';
import { closing, Rig, settle } from '../rig.ts';
import { articleHtml } from '../texts.ts';

/** A script that asks the worker what a screen would, and fails if the worker does. */
const ask = (request: string): string => `chrome.runtime.sendMessage(${request}).then((reply) => {
  if (reply.error || reply.value?.problem) throw new Error(JSON.stringify(reply));
  return reply.value;
})`;

const EXPORT = `(async () => {
  let after = null;
  do after = (await ${ask("{ type: 'export', after }")}).next;
  while (after !== null);
})()`;

/** When a screen last changed, once it has been still for a second. */
function completeAt(screen: Page): Promise<number> {
  const lastChange = `(({ startTime }) => performance.now() - startTime > 1000 && startTime)(
    performance.getEntriesByName('changed').at(-1) ?? {})`;
  return until(() => screen.evaluate(lastChange) as Promise<number | false>, 'a complete screen');
}

export async function* moreEvents({ texts, site, rounds }: Bench): AsyncGenerator<Result> {
  const article = site.serve(articleHtml(texts.words(2000)));
  yield* tenfold(rounds, 10_000, 'events', async (count) => {
    await using rig = await Rig.start('chromium', 'probed');
    const inside = await rig.newTab();
    await inside.goto(`${rig.launched.origin}/options.html`);
    const file = site.serve(writeExport(readerEvents(texts.words(200_000), count)));
    const url = await inside.evaluate(
      `fetch('${file}').then((file) => file.blob()).then(URL.createObjectURL)`,
    );
    const imported = await timed(() => inside.evaluate(ask(JSON.stringify({ type: 'import', url }))))();
    const exported = await timed(() => inside.evaluate(EXPORT))();
    await inside.reload();
    const options = await completeAt(inside);
    await inside.close();
    return {
      Import: imported,
      Export: exported,
      'Options page': options,
      "Worker's memory": await rig.workerMegabytes(),
      'First mark, worker stopped': await rig.coldFirstMark(article),
    };
  });
}

export async function* popup({ texts, site, rounds }: Bench): AsyncGenerator<Result> {
  await using rig = await Rig.start('chromium', 'probed');
  const inside = await rig.inside();
  yield* tenfold(rounds, 5000, 'words', async (count) => {
    await using page = await rig.newTab();
    await page.goto(site.serve(articleHtml(texts.words(count))));
    await rig.marks(page);
    await settle();
    await inside.evaluate('chrome.action.openPopup()');
    const target = await rig.launched.browser.waitForTarget((candidate) =>
      candidate.url().includes('popup.html'),
    );
    await using screen = closing(await target.asPage());
    return { Popup: await completeAt(screen) };
  });
}

export async function* history({ texts, rounds }: Bench): AsyncGenerator<Result> {
  const words = texts.words(30_000).split(/\s+/);
  yield* tenfold(rounds, 1000, 'past searches', async (count) => {
    await using rig = await Rig.start('chromium', 'probed');
    const inside = await rig.newTab();
    await inside.goto(`${rig.launched.origin}/options.html`);
    const queries = Array.from({ length: count }, (_, index) =>
      words.slice(3 * index, 3 * index + 3).join(' '),
    );
    // These are only entered in the temporary profile's history, and never visited.
    const urls = queries.map((query) => `https://duckduckgo.com/?q=${encodeURIComponent(query)}`);
    await inside.evaluate(
      `Promise.all(${JSON.stringify(urls)}.map((url) => chrome.history.addUrl({ url })))`,
    );
    await inside.evaluate("chrome.history.search({ text: '', maxResults: 1 })");
    return { 'History warm start': await timed(() => inside.evaluate(ask("{ type: 'read-history' }")))() };
  });
}
