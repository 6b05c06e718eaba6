import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'puppeteer-core';
import { preferredBrowser, type BrowserName } from './browsers.ts';
import { builtPath } from './built.ts';
import { UsageError } from './errors.ts';
import { firstTab, launch, type Launched } from './open/launch.ts';
import { finishedMarks, openInside } from './open/marks.ts';
import { serveFile } from './open/serve-file.ts';
import { plainLine, print } from './terminal.ts';

const SCREENSHOT = 'termlight-screenshot.png';

export const help = `Opens a page in a browser that has Termlight, in a temporary profile.

Usage: termlight open [URL or FILE] [--browser NAME] [--headless] [--screenshot FILE]

A FILE is a web page or plain text. With neither a URL nor a FILE, it opens a sample article.
With no display, it prints the marked terms, saves a screenshot and exits.

Options:
  --browser NAME     chromium, chrome or firefox (default: the first that is installed)
  --headless         Act as if there were no display
  --screenshot FILE  Where that screenshot goes (default ${SCREENSHOT})

TERMLIGHT_CHROMIUM or TERMLIGHT_FIREFOX can name the browser's program file.

Examples:
  termlight open
  termlight open https://en.wikipedia.org/wiki/EBPF --browser firefox
  termlight open saved-article.html --headless`;

const OPTIONS = {
  browser: { type: 'string' },
  headless: { type: 'boolean' },
  screenshot: { type: 'string' },
} as const;

const { env } = process;
const hasDisplay = ['darwin', 'win32'].includes(process.platform) || !!(env.DISPLAY || env.WAYLAND_DISPLAY);
/** `npm start` runs in the checkout, wherever the user typed it. */
const userFolder = (env.npm_lifecycle_event === 'start' && env.INIT_CWD) || '.';

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (positionals.length > 1) throw new UsageError('open takes one URL or file');
  const chosen = values.browser === undefined ? undefined : browserNamed(values.browser);
  const [target = builtPath('chrome/sample.html')] = positionals;
  const isUrl = /^https?:\/\//i.test(target);
  if (isUrl && !URL.canParse(target)) throw new UsageError(`"${target}" is not a valid URL`);
  const url = isUrl ? target : await serveFile(target, userFolder);

  const headless = values.headless || values.screenshot !== undefined || !hasDisplay;
  const name = chosen ?? (await preferredBrowser());
  const extension = builtPath(name === 'firefox' ? 'firefox' : 'chrome');
  const launched = await launch(name, { extension, headless, offline: headless && !isUrl });
  try {
    const page = await firstTab(launched);
    const response = await page.goto(url, { waitUntil: 'domcontentloaded' });
    if (!headless) return await waitForReader(launched);
    if (response && response.status() >= 400) throw new Error(`${target}: HTTP status ${response.status()}`);
    await describe(launched, page, resolve(userFolder, values.screenshot ?? SCREENSHOT));
  } finally {
    await launched.browser.close();
  }
}

function browserNamed(name: string): BrowserName {
  if (/^chrom(e|ium)$/i.test(name)) return 'chromium';
  if (/^firefox$/i.test(name)) return 'firefox';
  throw new UsageError(`--browser takes chromium, chrome or firefox, not "${name}"`);
}

async function waitForReader({ browser }: Launched): Promise<void> {
  const closed = new Promise((done) => browser.process()!.once('exit', done));
  await print('Termlight is running. Click an underlined term. Close the browser to finish.');
  await closed;
}

async function describe(launched: Launched, page: Page, screenshot: string): Promise<void> {
  const marks = await finishedMarks(await openInside(launched), page);
  await print(`${marks.length || 'No'} ${marks.length === 1 ? 'term' : 'terms'} marked`);
  for (const { text } of marks) await print(`  ${plainLine(text)}`);
  await page.screenshot({ path: screenshot });
  await print(`Saved a screenshot as ${screenshot}`);
}
