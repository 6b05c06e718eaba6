import { describe, expect, it } from 'vitest';
import { article, BLOOM, EBPF, IDEMPOTENT, PLAIN } from './fixtures.ts';
import { useBrowser } from './visit.ts';

/** A little more than the time for which a mark must stay in view. */
const READ = 'new Promise((done) => setTimeout(done, 2200))';

describe('marks that the reader passes over', () => {
  const rig = useBrowser('chromium');
  const stored = async (wanted: string) => (await rig.events()).filter(({ type }) => type === wanted);
  const passed = async () => (await stored('pass')).map(({ term }) => term);

  it('counts those that stayed in view unopened, once each', async () => {
    const visit = await rig.visit(article(EBPF + IDEMPOTENT + PLAIN.repeat(80) + BLOOM));
    await visit.open('idempotent');
    await visit.tab.keyboard.press('Escape');
    await visit.run(READ);
    await visit.run('scrollTo(0, 1200)');
    await expect.poll(passed).toContain('ebpf');

    await visit.run('scrollTo(0, 0)');
    await visit.run(READ);
    expect(await passed()).not.toContain('bloom filter');
    await visit.run('scrollTo(0, 9000)');
    await visit.expectUnderlined('Bloom filter');
    await visit.run(READ);
    await visit.tab.goto('about:blank');
    await expect.poll(passed).toContain('bloom filter');
    expect((await passed()).filter((term) => /ebpf|idempoten/.test(term!))).toEqual(['ebpf']);
    expect((await stored('read')).length).toBeLessThanOrEqual(1);
  });
});
