import { existsSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startSite } from '../../e2e/support/site.ts';
import { BROWSER_NAMES } from '../../src/cli/browsers.ts';
import type { Bench } from './measure.ts';
import { HEADER, resultLine, type Result } from './result.ts';
import { card } from './rows/card.ts';
import { command } from './rows/command.ts';
import { engine } from './rows/engine.ts';
import { firstMark } from './rows/first-mark.ts';
import { moreTabs, moreWords } from './rows/growth.ts';
import { pageThread } from './rows/page-thread.ts';
import { history, moreEvents, popup } from './rows/screens.ts';
import { scrolling } from './rows/scrolling.ts';
import { size } from './rows/size.ts';
import { readTexts, SIZES } from './texts.ts';

const ROWS: Record<string, (bench: Bench) => AsyncGenerator<Result>> = {
  command,
  size,
  'first-mark': firstMark,
  card,
  'page-thread': pageThread,
  scrolling,
  words: moreWords,
  tabs: moreTabs,
  events: moreEvents,
  popup,
  history,
  engine,
};

const USAGE = `Usage: npm run bench -- [FOLDER] [ROW…] [--rounds N] [--max-words N] [--browser chromium|firefox]
FOLDER holds the evaluation data. Rows: ${Object.keys(ROWS).join(', ')}.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '5' },
    'max-words': { type: 'string', default: 'Infinity' },
    browser: { type: 'string' },
    help: { type: 'boolean' },
  },
});
const chosen = positionals.filter((name) => Object.hasOwn(ROWS, name));
const folders = positionals
  .filter((name) => !chosen.includes(name))
  .map((path) => resolve(process.env.INIT_CWD ?? '', path));
const rounds = Number(values.rounds);
const browsers = BROWSER_NAMES.filter((name) => name === (values.browser ?? name));
if (
  values.help ||
  folders.length > 1 ||
  !folders.every(existsSync) ||
  !(rounds >= 1) ||
  browsers.length === 0
) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 2);
}

const texts = readTexts(folders[0]);
const sizes = SIZES.filter((count) => count <= Number(values['max-words']));
const site = await startSite();
console.log(`Text: ${texts.source}. Medians of ${rounds} or more interleaved runs.`);
console.log(
  `Node ${process.version} on ${cpus().length} × ${cpus()[0].model}, at a load of ${loadavg()[0].toFixed(1)}.`,
);
console.log(`\n${HEADER}`);
for (const name of chosen.length > 0 ? chosen : Object.keys(ROWS)) {
  try {
    for await (const result of ROWS[name]({ texts, site, rounds, sizes, browsers }))
      console.log(resultLine(result));
  } catch (error) {
    console.error(`The row ${name} failed:`, error);
    process.exitCode = 1;
  }
}
site.close();
