import { setTimeout } from 'node:timers/promises';
import { TargetType, type CDPSession, type Page } from 'puppeteer-core';
import { until } from '../../e2e/support/until.ts';
import type { BrowserName } from '../../src/cli/browsers.ts';
import { builtPath } from '../../src/cli/built.ts';
import { launch, type Launched } from '../../src/cli/open/launch.ts';
import { finishedMarks, openInside, type Mark } from '../../src/cli/open/marks.ts';
import { emptyExtension, probedTermlight } from './extensions.ts';

const EXTENSIONS = { built: builtPath, probed: probedTermlight, empty: emptyExtension, none: () => null };

/** Long enough for a browser to finish with the last page, or with its own start. */
export const settle = (): Promise<void> => setTimeout(400);

type Tab = Page & AsyncDisposable;

/** Lets `await using` close a page. */
export const closing = (page: Page): Tab =>
  Object.assign(page, { [Symbol.asyncDispose]: () => page.close() });

/** An offline browser with one extension or none. */
export class Rig {
  private constructor(
    private readonly name: BrowserName,
    readonly launched: Launched,
  ) {}

  static async start(name: BrowserName, kind: keyof typeof EXTENSIONS): Promise<Rig> {
    const extension = EXTENSIONS[kind](name === 'firefox' ? 'firefox' : 'chrome');
    const firefoxPreferences = { 'extensions.background.idle.timeout': 1000 };
    const launched = await launch(name, { extension, headless: true, offline: true, firefoxPreferences });
    await setTimeout(1500);
    // An open welcome page would keep the extension's process warm.
    for (const page of (await launched.browser.pages()).slice(1)) await page.close();
    return new Rig(name, launched);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.launched.browser.close();
  }

  async newTab(): Promise<Tab> {
    return closing(await this.launched.browser.newPage());
  }

  /** A page of the extension, in which `chrome.*` works. */
  async inside(): Promise<Tab> {
    const inside = await openInside(this.launched);
    await until(() => inside.evaluate('!!chrome.runtime.id').catch(() => false), "the extension's page");
    return closing(inside);
  }

  async marks(page: Page): Promise<Mark[]> {
    await using inside = await this.inside();
    return await finishedMarks(inside, page);
  }

  /** Chromium stops a worker on request, and Firefox once it has been idle. */
  async stopWorker(): Promise<void> {
    await using page = await (this.name === 'firefox' ? this.inside() : this.newTab());
    if (this.name === 'firefox') {
      const isStopped =
        "chrome.runtime.getContexts({ contextTypes: ['BACKGROUND'] }).then((all) => !all.length)";
      return void (await until(() => page.evaluate(isStopped), 'the worker to stop'));
    }
    const devtools = await page.createCDPSession();
    await devtools.send('ServiceWorker.enable');
    await devtools.send('ServiceWorker.stopAllWorkers');
    const isStopped = async (): Promise<boolean> =>
      !(await devtools.send('Target.getTargets')).targetInfos.some(({ type }) => type === 'service_worker');
    await until(isStopped, 'the worker to stop');
  }

  /** Milliseconds from a parsed document to its first mark, with the worker stopped. */
  async coldFirstMark(url: string): Promise<number> {
    // The tab comes first, since opening one may wake the worker.
    await using page = await this.newTab();
    await this.stopWorker();
    await page.bringToFront();
    await settle();
    await page.goto(url);
    const parsed = await page.evaluate("performance.getEntriesByType('navigation')[0].domInteractive");
    return (await timeOf(page, 'first-mark')) - Number(parsed);
  }

  async workerMegabytes(): Promise<number> {
    const worker = await this.launched.browser.waitForTarget(
      (target) => target.type() === TargetType.SERVICE_WORKER,
    );
    return megabytes(await worker.createCDPSession());
  }
}

/** When a probe first noted `name`, on the page's clock. */
export function timeOf(page: Page, name: string): Promise<number> {
  return page.evaluate(`new Promise((resolve, reject) => {
    new PerformanceObserver((list) => list.getEntriesByName('${name}').forEach(({ startTime }) => resolve(startTime)))
      .observe({ type: 'mark', buffered: true });
    setTimeout(() => reject(new Error('The probe saw no ${name}.')), 30000);
  })`) as Promise<number>;
}

/** What stays after a garbage collection: objects, array buffers and the browser's own objects. */
export async function megabytes(devtools: CDPSession): Promise<number> {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return (usedSize + backingStorageSize + embedderHeapUsedSize) / 1e6;
}
