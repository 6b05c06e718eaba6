import type { Page } from 'playwright-core';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { button, expectText, SAMPLE, Screens } from './screens.ts';

const screens = new Screens();
const WIKIPEDIA = 'https://en.wikipedia.org/**';

let article: Page;
beforeEach(async () => {
  await screens.session.inside.evaluate(async () => {
    await chrome.storage.local.clear();
    await chrome.runtime.sendMessage({ type: 'erase' });
  });
  article = await screens.article();
});
afterEach(async () => {
  await screens.browser.unrouteAll();
  await article.close();
});

it('follows a term inside a definition, and comes back', async () => {
  const card = await screens.openCard(article, 'eBPF');
  await expectText(card).toContain('written by an AI model');
  await card.getByRole('link', { name: 'kernel' }).click();
  await card.getByRole('dialog', { name: 'kernel' }).waitFor();
  await expectText(card).not.toContain('I know this');
  await button(card, 'Back').click();
  await card.getByRole('dialog', { name: 'eBPF' }).waitFor();
});

it("quotes the article's own explanation below the definition", async () => {
  const explained = SAMPLE.replace(
    'breakfast.',
    '$& eBPF is a way of running tiny programs that watch a system.',
  );
  const card = await screens.openCard(await screens.article(explained), 'eBPF');
  await expectText(card).toMatch(/inside the kernel.*In this article\s+a way of running tiny programs/s);
});

it.each(['I know this', 'Not useful'])('undoes "%s"', async (verdict) => {
  const saidOutright = () =>
    screens.session.inside.evaluate(async () => {
      const { value } = await chrome.runtime.sendMessage<unknown, { value: { text: string } }>({
        type: 'export',
        after: null,
      });
      return value.text.match(/"type":"(known|dismiss)"/g) ?? [];
    });
  const card = await screens.openCard(article, 'eBPF');
  await button(card, verdict).click();
  await button(card, 'Undo').waitFor();
  expect(await saidOutright()).toHaveLength(1);
  await article.keyboard.press('Enter');
  await button(card, verdict).waitFor();
  expect(await saidOutright()).toHaveLength(0);
  await article.keyboard.press('Escape');
  await expect.poll(() => card.isDetached()).toBe(true);
  expect(await screens.marks(article)).toContain('eBPF');
});

it('takes the focus, keeps Tab inside, and closes on Escape', async () => {
  const card = await screens.openCard(article, 'eBPF');
  const expectFocus = () =>
    expect.poll(() =>
      card.evaluate(
        'document.hasFocus() && (document.activeElement.role ?? document.activeElement.ariaLabel ?? document.activeElement.innerText)',
      ),
    );
  await expectFocus().toBe('dialog');
  await article.keyboard.press('Shift+Tab');
  await expectFocus().toBe('Not useful');
  await article.keyboard.press('Tab');
  await expectFocus().toBe('Close');
  await article.keyboard.press('Escape');
  await expect.poll(() => card.isDetached()).toBe(true);
});

it("tells offline from failed, then shows Wikipedia's words as text, with credit", async () => {
  const card = await screens.openCard(article, 'eBPF');
  await button(card, 'More from Wikipedia').click();
  await expectText(card).toContain('offline');

  await screens.browser.route(WIKIPEDIA, (route) => route.fulfill({ status: 500 }));
  await button(card, 'Ask Wikipedia again').click();
  await expectText(card).toContain('didn’t answer');

  const extract = 'eBPF runs <b>programs</b> in the Linux kernel.';
  await screens.browser.route(WIKIPEDIA, (route) =>
    route.fulfill({ json: { query: { pages: [{ title: 'EBPF', extract }] } } }),
  );
  await button(card, 'Ask Wikipedia again').click();
  await expectText(card).toContain(extract);
  const address = (name: string) => card.getByRole('link', { name, exact: true }).getAttribute('href');
  expect(await address('EBPF')).toBe('https://en.wikipedia.org/wiki/EBPF');
  expect(await address('CC BY-SA 4.0')).toBe('https://creativecommons.org/licenses/by-sa/4.0/');
});

it('offers a search of the web when Wikipedia has nothing', async () => {
  await screens.browser.route(WIKIPEDIA, (route) => route.fulfill({ json: {} }));
  const card = await screens.openCard(article, 'eBPF');
  await button(card, 'More from Wikipedia').click();
  await expectText(card).toMatch(/no article.*Search the web/s);
});

it('does not mention Wikipedia once that is switched off', async () => {
  await screens.session.inside.evaluate(() => chrome.storage.local.set({ useWikipedia: false }));
  await expectText(await screens.openCard(article, 'eBPF')).not.toContain('Wikipedia');
});

it('offers to learn from searches once, after a few cards', async () => {
  const offers: boolean[] = [];
  while (offers.length < 6) {
    const card = await screens.openCard(article, 'eBPF');
    offers.push(await button(card, 'Learn from my searches').isVisible());
    if (offers.at(-1)) {
      await button(card, 'Learn from my searches').click();
      await expectText(card).toContain('now learns from your searches');
    }
    await article.keyboard.press('Escape');
    await expect.poll(() => card.isDetached()).toBe(true);
  }
  expect(offers[0]).toBe(false);
  expect(offers.filter(Boolean)).toHaveLength(1);
  expect(await screens.session.inside.evaluate(() => chrome.storage.local.get())).toMatchObject({
    learnFromSearches: true,
  });
});
