import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { markedTexts } from '../../e2e/support/reader.ts';
import { startSession } from '../../e2e/support/session.ts';
import { startSite } from '../../e2e/support/site.ts';
import { until } from '../../e2e/support/until.ts';
import { savedArticles } from '../quality/datasets.ts';
import { dataBytes } from './heap.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { navigations: { type: 'string', default: '1000' }, minutes: { type: 'string', default: '10' } },
});
if (positionals.length !== 1) {
  console.error('Usage: npm run bench:memory -- FOLDER [--navigations N] [--minutes N]');
  process.exit(2);
}
const articles = savedArticles(resolve(process.env.INIT_CWD ?? '', positionals[0]))
  .filter(({ isTech }) => isTech)
  .map(({ text }) => text.split('\n').filter(Boolean).slice(0, 40));

const APP = `<!doctype html><article></article><time></time><script>
  const articles = ${JSON.stringify(articles).replaceAll('<', '\\u003c')};
  const article = document.querySelector('article');
  const paragraph = (textContent) => Object.assign(document.createElement('p'), { textContent });
  function navigate(index) {
    history.replaceState(0, '', '?' + index);
    article.replaceChildren(...articles[index % articles.length].map(paragraph));
  }
  function churn() {
    const texts = articles.flat();
    let tick = 0;
    return setInterval(() => {
      document.querySelector('time').textContent = ++tick;
      article.append(paragraph(texts[tick % texts.length]));
      article.firstChild.remove();
    }, 50);
  }
</script>`;
/** Enough for the browser to compile the script, which is not memory that leaks. */
const WARM_UP = { navigations: 100, seconds: 20 };

const [site, session] = await Promise.all([startSite(), startSession('chromium')]);
const tab = await session.open(site.serve(APP));
const devtools = await session.chromium!.newCDPSession(tab as unknown as Page);

async function navigate(index: number): Promise<void> {
  await tab.evaluate(`navigate(${index})`);
  await until(async () => tab.url().endsWith(`?${index}`) && markedTexts(session, tab), 'the next article');
}

/** The heap is shared by the page and the content script, and the page itself keeps nothing. */
async function exercise(
  navigations: number,
  seconds: number,
): Promise<{ bytes: number; data: number; nodes: number }> {
  for (let index = 1; index <= navigations; index++) await navigate(index);
  const timer = await tab.evaluate<number>('churn()');
  await setTimeout(1000 * seconds);
  await tab.evaluate(`clearInterval(${timer})`);
  await navigate(0);
  await setTimeout(3000);
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  return { bytes: usedSize, data: await dataBytes(devtools), nodes };
}

const before = await exercise(WARM_UP.navigations, WARM_UP.seconds);
const after = await exercise(Number(values.navigations), 60 * Number(values.minutes));
const growth = (from: number, to: number): string =>
  `${Math.round(from / 1000)} kB, then ${Math.round(to / 1000)} kB (${(100 * (to / from - 1)).toFixed(1)}%)`;
console.log(
  `After ${values.navigations} in-page navigations and ${values.minutes} minutes of constant change:`,
);
console.log(`Heap: ${growth(before.bytes, after.bytes)}.`);
console.log(`Without compiled code: ${growth(before.data, after.data)}.`);
console.log(`DOM nodes: ${before.nodes}, then ${after.nodes}.`);
site.close();
await session.close();
