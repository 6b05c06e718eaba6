import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { cardText } from '../support/reader.ts';
import { button, download, expectText, Screens, upload } from './screens.ts';

const screens = new Screens();

let options: Page;
beforeEach(async () => void (options = await screens.options()));
afterEach(() => options.close());

const exportOf = (events: object[]) =>
  Buffer.from(JSON.stringify({ format: 'termlight-export', version: 1, events }));

it('runs only on chosen sites, typed in any usual way', async () => {
  const article = await screens.article();
  const add = async (typed: string) => {
    await options.getByRole('textbox', { name: 'A site’s address' }).fill(typed);
    await button(options, 'Add this site').click();
  };
  await options.getByRole('radio', { name: 'Only on chosen sites' }).click();
  await add('no such thing');
  await expectText(options).toContain('Type a site’s address');
  await add(' HTTPS://www.Example.com/a?b ');
  await button(options, 'Remove example.com').waitFor();
  await expect.poll(() => screens.marks(article)).toEqual([]);
  await add(article.url());
  await expect.poll(() => screens.marks(article)).toContain('eBPF');
});

it('pages through searches, finds one, and deletes one or all', async () => {
  const events = Array.from({ length: 20 }, (_, n) => ({
    id: `s${n}`,
    time: Date.now() - n * 1000,
    type: 'search',
    query: `<i>cryptography</i> ${n}`,
  }));
  await upload(options, 'Import…', exportOf(events));
  await button(options, 'Searches').click();
  await expectText(options).toContain('1–8 of 20');
  await button(options, 'Older').click();
  await expectText(options).toContain('<i>cryptography</i> 8');
  await expectText(options).toMatch(/too hard\.\s+Security/);

  await options.getByRole('searchbox').fill('</I> 17');
  await button(options, 'Delete <i>cryptography</i> 17').click();
  await expectText(options).toContain('Nothing in this list matches');
  await options.getByRole('searchbox').clear();
  await expectText(options).toContain('1–8 of 19');

  await button(options, 'Delete all…').click();
  await button(options, 'Cancel').click();
  await button(options, 'Delete all…').click();
  await expectText(options).toContain('1–8 of 19');
  await button(options, 'Delete all').click();
  await expectText(options).toContain('Searches appear here');
});

it('keeps a corrected level', async () => {
  const level = options.getByRole('combobox', { name: 'Your level in Space' });
  await level.selectOption('Expert');
  await expect
    .poll(async () => String(await download(options, 'Export')))
    .toContain('"domain":"space","level":5');
  await options.reload();
  expect(await level.inputValue()).toBe('5');
});

it('exports opened terms as flashcards', async () => {
  await expectText(await screens.openSampleCard(options, 'eBPF')).toContain('inside the kernel');
  await options.keyboard.press('Escape');
  await expect
    .poll(async () => String(await download(options, 'Flashcards (CSV)')))
    .toContain('"eBPF","A Linux feature');
});

it("opens the sample's cards from the keyboard", async () => {
  // A driver cannot press a browser's shortcut, so this sends what the worker would.
  const tabId = await options.evaluate(async () => (await chrome.tabs.getCurrent()).id!);
  const step = (id: number) =>
    chrome.tabs.sendMessage(id, { type: 'step-mark', direction: 'next' }).catch(() => false);
  await expect.poll(() => screens.session.inside.evaluate(step, tabId)).toBe(true);
  await options.keyboard.press('Enter');
  await expect.poll(() => cardText(options)).toContain('I know this');
});

it('says what is wrong with a file that it refuses', async () => {
  await upload(options, 'Import…', Buffer.from('{"bookmarks":[]}'));
  await expectText(options).toContain('isn’t a Termlight export. Nothing was changed.');
  await upload(options, 'Import…', exportOf([]).subarray(0, -3));
  await expectText(options).toContain('damaged or cut short');
});

it('says that it is importing until the worker answers', async () => {
  const waiting = await screens.options();
  // The page reads the answer only when the test lets it.
  await waiting.evaluate(`{
    const send = chrome.runtime.sendMessage, held = new Promise((done) => (window.release = done));
    chrome.runtime.sendMessage = (...sent) => held.then(() => send(...sent));
  }`);
  await upload(waiting, 'Import…', Buffer.from('{}'));
  await expectText(waiting).toContain('Importing…');
  await waiting.evaluate('release()');
  await expectText(waiting).not.toContain('Importing…');
  await waiting.close();
});

it("shows the model's date, refuses a damaged model, and loads a whole one", async () => {
  const model = readFileSync('dist/chrome/model.bin');
  await expectText(options).toMatch(/tech news up to \w+ \d+, 20\d\d/);
  await options.locator('summary').click();
  await upload(options, 'Load a model file…', model.subarray(0, model.length / 2));
  await expectText(options).toContain('damaged or cut short');
  await upload(options, 'Load a model file…', model);
  await expectText(options).toContain('The new model is in use');
});
