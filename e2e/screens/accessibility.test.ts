import axe from 'axe-core';
import type { Frame, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { button, expectText, Screens } from './screens.ts';

const screens = new Screens();

/** Each screen with as much on show as it can have: its tab, and the frame to check. */
const SCREENS: Record<string, () => Promise<[Page, Frame]>> = {
  async card() {
    const article = await screens.article();
    const card = await screens.openCard(article, 'eBPF');
    await card.getByText('Why this word?').click();
    await button(card, 'More from Wikipedia').click();
    await button(card, 'Ask Wikipedia again').waitFor();
    return [article, card];
  },
  async popup() {
    const popup = await screens.popup(await screens.article());
    await expectText(popup).toContain('On this page');
    return [popup, popup.mainFrame()];
  },
  async 'popup with a look-up'() {
    const popup = await screens.popup(await screens.article());
    await popup.getByRole('textbox').fill('transformer');
    await popup.keyboard.press('Enter');
    await popup.getByRole('dialog').waitFor();
    return [popup, popup.mainFrame()];
  },
  async options() {
    await screens.session.inside.evaluate(() =>
      chrome.runtime.sendMessage({ type: 'explain', id: '1', text: 'LoRA' }),
    );
    const options = await screens.options();
    await button(options, 'Opened').click();
    await options.getByText('Advanced', { exact: true }).last().click();
    await button(options, 'Delete LoRA').waitFor();
    await options.getByRole('combobox').first().waitFor();
    return [options, options.mainFrame()];
  },
  welcome: () => Promise.resolve([screens.welcome, screens.welcome.mainFrame()]),
};

/** Run in the frame itself, because the card stands in a closed shadow root that axe cannot enter. */
async function violationsIn(frame: Frame) {
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate<axe.AxeResults>('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

describe.each(Object.keys(SCREENS))('the %s', (name) => {
  it('has no violation that axe finds in light or dark, and fits a 360 px screen', async () => {
    const [page, frame] = await SCREENS[name]();
    await page.bringToFront();
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await frame.waitForFunction(
        (scheme) =>
          matchMedia(`(prefers-color-scheme: ${scheme})`).matches && document.getAnimations().length === 0,
        colorScheme,
      );
      expect(await violationsIn(frame)).toEqual([]);
    }
    await page.setViewportSize({ width: 360, height: 640 });
    await expect.poll(() => frame.evaluate('innerWidth')).toBeLessThanOrEqual(360);
    expect(await frame.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
    await page.close();
  });
});
