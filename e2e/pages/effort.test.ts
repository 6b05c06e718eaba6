import { describe, expect, it } from 'vitest';
import { article, BLOOM, EBPF, PLAIN } from './fixtures.ts';
import { useBrowser } from './visit.ts';

describe('how much work a page gets', () => {
  const rig = useBrowser('chromium');

  it('does none while the page is idle', async () => {
    const visit = await rig.visit(article());
    await visit.expectUnderlined('eBPF');
    const devtools = await rig.session.chromium!.newCDPSession(visit.chromium);
    await devtools.send('Profiler.enable');
    await devtools.send('Profiler.startPreciseCoverage', { callCount: true });
    const scriptsRun = async () => {
      const { result } = await devtools.send('Profiler.takePreciseCoverage');
      return result.filter(
        ({ url, functions }) => url.endsWith('content.js') && functions.some(({ ranges }) => ranges[0].count),
      );
    };
    await visit.run('document.body.append("More")');
    await expect.poll(scriptsRun).not.toEqual([]);
    const afterPause = async () => {
      await visit.run('new Promise((done) => setTimeout(done, 2000))');
      return scriptsRun();
    };
    await expect.poll(afterPause).toEqual([]);
  });

  it('stops reading past its limit, and keeps the marks so far', async () => {
    // Few and long words keep this quick for the browser and the worker.
    const filler = PLAIN.replace('</p>', ` ${'x'.repeat(900)}</p>`).repeat(5100);
    const visit = await rig.visit(
      article(BLOOM + filler + EBPF, 'p { content-visibility: auto; contain-intrinsic-height: 60px }'),
    );
    await expect
      .poll(async () => (await visit.ask('describe-page')).reason, { timeout: 80_000, interval: 500 })
      .toBe('too-large');
    expect(await visit.marks()).toContain('Bloom filter');
    expect(await visit.marks()).not.toContain('eBPF');
  });
});

describe('a tab in the background', () => {
  const rig = useBrowser('firefox');

  it('follows no change until it is shown again', async () => {
    const visit = await rig.visit(article(BLOOM + PLAIN));
    await visit.expectUnderlined('Bloom filter');
    const front = await rig.visit(article());
    await expect.poll(() => visit.run('document.hidden')).toBe(true);
    await visit.run(`document.querySelector('article').insertAdjacentHTML('beforeend', '${EBPF}')`);
    await front.expectUnderlined('eBPF');
    // Being asked wakes the page, so its first answer tells what it had done until then.
    expect((await visit.ask('describe-page')).marks.map(({ text }) => text)).not.toContain('eBPF');
    await visit.tab.bringToFront();
    await visit.expectUnderlined('eBPF');
  });
});
