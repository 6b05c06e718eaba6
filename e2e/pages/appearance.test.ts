import { describe, expect, it } from 'vitest';
import { cardOf } from '../support/reader.ts';
import { article, PROSE } from './fixtures.ts';
import { useBrowser } from './visit.ts';

describe('how marks look', () => {
  const rig = useBrowser('chromium');

  it('has three styles, and a change of style moves no mark', async () => {
    const visit = await rig.visit(article());
    await visit.expectUnderlined('eBPF');
    const marks = await visit.marks();
    const screen = async () => Buffer.from(await visit.tab.screenshot({})).toString('base64');
    const looks = [await screen()];
    for (const markStyle of ['solid', 'wavy'] as const) {
      await rig.set({ markStyle, offSites: ['elsewhere.example'] });
      await expect.poll(async () => looks.includes(await screen())).toBe(false);
      looks.push(await screen());
      expect(await visit.marks()).toEqual(marks);
    }
  });

  it('prints neither marks nor card', async () => {
    const visit = await rig.visit(article());
    await visit.expectUnderlined('eBPF');
    await visit.open('eBPF');
    await visit.chromium.emulateMedia({ media: 'print' });
    await expect.poll(() => visit.ink()).toBe(0);
    expect((await visit.cardBox()).width).not.toBeGreaterThan(0);
  });

  it("takes the system's colour under forced colours", async () => {
    const visit = await rig.visit(article());
    await visit.expectUnderlined('eBPF');
    await visit.chromium.emulateMedia({ forcedColors: 'active' });
    await expect.poll(() => visit.ink()).toBe(0);
    const marked = await visit.chromium.screenshot();
    await rig.set({ paused: true });
    await expect.poll(async () => (await visit.chromium.screenshot()).equals(marked)).toBe(false);
  });

  it('follows a resize to 360 px, and keeps the card on that screen, left to right', async () => {
    const visit = await rig.visit(article(PROSE, 'html { direction: rtl }'));
    await visit.expectUnderlined('eBPF');
    await visit.chromium.setViewportSize({ width: 360, height: 640 });
    await visit.expectUnderlined('idempotent');
    await visit.open('idempotent');
    const { x, y, width, height } = await visit.cardBox();
    expect(Math.min(x, y, 360 - x - width, 640 - y - height)).toBeGreaterThan(4);
    const card = (await cardOf(visit.tab))!;
    expect(await card.evaluate('getComputedStyle(document.body).direction')).toBe('ltr');
    expect(await visit.run('document.documentElement.scrollWidth')).toBe(360);
  });

  it('adds nothing to what a screen reader says, until a card opens with a name', async () => {
    const visit = await rig.visit(article());
    const devtools = await rig.session.chromium!.newCDPSession(visit.chromium);
    const spoken = async () =>
      (await devtools.send('Accessibility.getFullAXTree')).nodes
        .filter(
          ({ ignored, role }) => !ignored && role?.value !== 'generic' && role?.value !== 'InlineTextBox',
        )
        .map(({ role, name }) => `${role?.value}: ${name?.value}`);
    await visit.expectUnderlined('eBPF');
    const marked = await spoken();
    expect(marked.filter((line) => !/^(RootWebArea|article|paragraph|StaticText):/.test(line))).toEqual([]);
    expect(marked.filter((line) => line.startsWith('StaticText'))).toHaveLength(3);
    await visit.ask('step-mark', { direction: 'next' });
    expect(await spoken()).toContain('button: eBPF');
    await visit.tab.keyboard.press('Enter');
    await visit.card();
    expect(await spoken()).toContain('dialog: Termlight');
  });
});
