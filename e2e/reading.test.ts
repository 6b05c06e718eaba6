import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { cardOf, markedTexts, openMark } from './support/reader.ts';
import { BROWSERS, startSession, stopWorker, type Session } from './support/session.ts';
import { startSite, type Site } from './support/site.ts';

const sample = readFileSync('public/sample.html', 'utf8');

describe.each(BROWSERS)('reading an article in %s', (name) => {
  let site: Site;
  let session: Session;
  beforeAll(async () => {
    [site, session] = await Promise.all([startSite(), startSession(name)]);
  });
  afterAll(async () => {
    site.close();
    await session.close();
  });

  it('marks it, explains a mark on a click, and follows the slider', async () => {
    const tab = await session.open(site.serve(sample));
    const atFirst = await markedTexts(session, tab);
    expect(atFirst).toContain('eBPF');

    if (session.chromium) await stopWorker(session.chromium);
    expect(await openMark(session, tab, 'eBPF')).toContain('inside the kernel');
    await tab.keyboard.press('Escape');
    await expect.poll(() => cardOf(tab)).toBeUndefined();

    if (session.chromium) await stopWorker(session.chromium);
    const options = await session.openScreen('options.html');
    await expect
      .poll(() =>
        options.evaluate(
          '(document.querySelector("input[type=range]")?.focus(), document.activeElement.type)',
        ),
      )
      .toBe('range');
    await options.keyboard.press('End');
    await tab.bringToFront();
    await expect.poll(async () => (await markedTexts(session, tab)).length).toBeGreaterThan(atFirst.length);
  });
});
