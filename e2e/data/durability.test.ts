import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { builtPath } from '../../src/cli/built.ts';
import { launchChromium } from '../support/launch.ts';
import { markedTexts, openMark } from '../support/reader.ts';
import { BROWSERS, chromiumSession, startSession } from '../support/session.ts';
import { startSite, type Site } from '../support/site.ts';
import { ARTICLE } from './support/article.ts';
import { copyOfExtension, editFile, scratchFolder } from './support/extension.ts';
import { stopDuringWrites } from './support/worker-stops.ts';
import { ask, knowing, storedEvents } from './support/worker.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.close());

async function sessionWith(profile: string) {
  const session = await chromiumSession(await launchChromium(builtPath('chrome'), profile));
  onTestFinished(() => session.close());
  return session;
}

it('loses no acknowledged event when the worker is stopped during writes', async () => {
  const { acknowledged, lost } = await stopDuringWrites(await sessionWith(''), 10);
  expect(acknowledged).toBeGreaterThan(10);
  expect(lost).toBe(0);
});

it('keeps an acknowledged event when the browser is killed', async () => {
  const profile = scratchFolder();
  const first = await sessionWith(profile);
  const devtools = await first.chromium!.browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const closed = first.chromium!.waitForEvent('close');
  await ask(first, 'feedback', knowing('a'));
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await closed;

  const second = await sessionWith(profile);
  expect(await storedEvents(second)).toMatchObject([{ id: 'a', type: 'known' }]);
  expect(await markedTexts(second, await second.open(site.serve(ARTICLE)))).not.toContain('eBPF');
});

const FAULTS = {
  unavailable: 'IDBFactory.prototype.open = () => { throw new DOMException("", "InvalidStateError"); };',
  full: 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };',
};

it.each([
  [BROWSERS[0], 'full'],
  [BROWSERS[1], 'unavailable'],
] as const)('marks and explains in %s with storage %s, and says what is wrong', async (name, fault) => {
  const folder = copyOfExtension(name);
  editFile(folder, 'worker.js', (script) => FAULTS[fault] + script);
  const session = await startSession(name, folder);
  onTestFinished(() => session.close());
  expect(await openMark(session, await session.open(site.serve(ARTICLE)), 'eBPF')).toContain('kernel');
  await expect(ask(session, 'feedback', knowing('a'))).rejects.toThrow();
  expect(await ask(session, 'status', {})).toMatchObject({ storageProblem: fault, events: 0 });
});
