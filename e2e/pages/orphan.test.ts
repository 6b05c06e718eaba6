import { describe, expect, it } from 'vitest';
import { article } from './fixtures.ts';
import { useBrowser } from './visit.ts';

describe('a script that outlives its extension', () => {
  const rig = useBrowser('chromium');

  it('takes its marks away at the next change, with no error', async () => {
    const visit = await rig.visit(article());
    await visit.expectUnderlined('eBPF');
    await visit.run('void (window.oldHost = document.querySelector("[data-termlight]"))');
    await rig.session.inside.evaluate('void setTimeout(() => chrome.runtime.reload())');
    const touchAndCheck = 'document.body.toggleAttribute("class"), oldHost.isConnected';
    await expect.poll(() => visit.run(touchAndCheck)).toBe(false);
    await visit.run('document.body.append("More"), scrollBy(0, 1)');
    await visit.frames();
    expect(await visit.run('oldHost.isConnected')).toBe(false);
  });
});
