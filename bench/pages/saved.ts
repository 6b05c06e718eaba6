import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { bundle } from '../../e2e/pages/bundle.ts';
import { launchChromium } from '../../e2e/support/launch.ts';
import { finishedMarks } from '../../e2e/support/reader.ts';
import { startSession } from '../../e2e/support/session.ts';
import { startSite } from '../../e2e/support/site.ts';
import { savedArticles } from '../quality/datasets.ts';
import type { inPage as InPage } from './in-page.ts';
import { holds, sharedWords, shareOf } from './overlap.ts';

declare const inPage: typeof InPage;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { screenshots: { type: 'string' } },
});
if (positionals.length === 0) {
  console.error('Usage: npm run bench:pages -- FOLDER [NAME…] [--screenshots FOLDER]');
  process.exit(2);
}
const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
const [folder, ...names] = [fromCaller(positionals[0]), ...positionals.slice(1)];

/** With the pages' own scripts off, every error and every change is Termlight's. */
const NO_SCRIPTS = { 'content-security-policy': "script-src 'none'; frame-src 'none'" };
const script = await bundle(
  `import { inPage } from ${JSON.stringify(join(import.meta.dirname, 'in-page.ts'))}; globalThis.inPage = inPage;`,
);
const [site, session, bare] = await Promise.all([
  startSite(),
  startSession('chromium'),
  launchChromium(null),
]);
const [marked, plain] = await Promise.all([session.chromium!.newPage(), bare.newPage()]);
let errors = 0;
marked.on('pageerror', () => errors++);

async function load(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.evaluate(script);
}

const rows = [];
for (const { name, isTech, text } of savedArticles(folder)) {
  if (names.length > 0 && !names.some((part) => name.includes(part))) continue;
  const url = site.serve(gunzipSync(readFileSync(join(folder, `pages/${name}.html.gz`))), NO_SCRIPTS);
  await Promise.all([load(marked, url), load(plain, url)]);
  const marks = await finishedMarks(session, marked);
  const [withUs, without] = await Promise.all(
    [marked, plain].map((page) => page.evaluate(() => inPage.snapshot())),
  );
  const contexts = await marked.evaluate((marks) => inPage.contexts(marks), marks);
  const { read, code } = await plain.evaluate(() => inPage.texts());
  const [isRead, isCode] = [sharedWords(text, read), sharedWords(text, code)];
  const row = {
    isTech,
    marks: marks.length,
    inArticle: contexts.filter((sides) => sides.some((side) => holds(text, side))).length,
    read: shareOf(isRead),
    proseRead: shareOf(isRead.filter((wasRead, at) => wasRead || !isCode[at])),
    isChanged: withUs.markup !== without.markup,
    isShifted: withUs.layout !== without.layout,
  };
  rows.push(row);
  const faults = [row.isChanged && 'CHANGED', row.isShifted && 'SHIFTED'].filter(Boolean).join(' ');
  console.log(
    `${name.padEnd(36)} ${row.inArticle}/${row.marks} marks in the article, ${percent(row.proseRead)} read ${faults}`,
  );
  if (values.screenshots && marks.length > 0) {
    await marked.evaluate(`scrollBy(0, ${marks[0].rect.y} - 150)`);
    await marked.screenshot({ path: join(fromCaller(values.screenshots), `${name}.png`) });
  }
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

const sum = (numbers: (number | boolean)[]): number =>
  numbers.reduce<number>((total, one) => total + Number(one), 0);
const tech = rows.filter(({ isTech }) => isTech);
const [allMarks, inArticle] = [sum(rows.map((row) => row.marks)), sum(rows.map((row) => row.inArticle))];
console.log(`
Tech pages with marks: ${sum(tech.map(({ marks }) => marks > 0))} of ${tech.length}
Marks in the article's own text: ${inArticle} of ${allMarks} (${percent(inArticle / allMarks)})
Article text read, mean over ${rows.length} pages: ${percent(sum(rows.map((row) => row.read)) / rows.length)}
The same, code blocks apart: ${percent(sum(rows.map((row) => row.proseRead)) / rows.length)}
Errors: ${errors}. Pages changed: ${sum(rows.map((row) => row.isChanged))}. Pages shifted: ${sum(rows.map((row) => row.isShifted))}.`);
site.close();
await Promise.all([session.close(), bare.close()]);
