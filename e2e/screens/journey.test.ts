import { expect, it } from 'vitest';
import { button, download, expectText, Screens, upload } from './screens.ts';

const screens = new Screens();

it('takes a new reader from the install to export, erase and import', async () => {
  const { welcome } = screens;
  await expectText(await screens.openSampleCard(welcome, 'flame graph')).toContain('I know this');
  await welcome.getByRole('heading', { level: 1 }).click();
  await welcome.getByRole('radio', { name: 'I follow tech news' }).click();
  await welcome.getByRole('switch', { name: 'Learn from my searches' }).click();
  await expect.poll(() => welcome.getByRole('radio', { name: 'I follow tech news' }).isChecked()).toBe(true);

  const article = await screens.article();
  const card = await screens.openCard(article, 'eBPF');
  await button(card, 'I know this').click();
  await expectText(card).toContain('won’t be marked again');
  await article.keyboard.press('Escape');
  const expectMarks = () => expect.poll(() => screens.marks(article));
  await expectMarks().not.toContain('eBPF');
  await article.reload();
  const usual = await screens.marks(article);
  expect(usual).not.toContain('eBPF');

  const popup = await screens.popup(article);
  await popup.getByRole('slider').press('End');
  await expect.poll(async () => (await screens.marks(article)).length).toBeGreaterThan(usual.length);
  await popup.getByRole('switch', { name: 'Mark terms on 127.0.0.1' }).click();
  await expectMarks().toEqual([]);
  await expectText(popup).toContain('Termlight is off for this site.');

  const options = await screens.options();
  expect(await options.getByRole('switch', { name: 'Learn from my searches' }).isChecked()).toBe(true);
  await button(options, 'Remove 127.0.0.1').click();
  await expectMarks().not.toEqual([]);
  await button(options, 'Delete eBPF').waitFor();
  const backup = await download(options, 'Export');

  await button(options, 'Erase everything…').click();
  await button(options, 'Erase everything').click();
  await button(options, 'Delete eBPF').waitFor({ state: 'detached' });
  await article.reload();
  await expectMarks().toContain('eBPF');

  await upload(options, 'Import…', backup);
  await button(options, 'Delete eBPF').waitFor();
  await expect.poll(() => options.getByRole('radio', { name: 'I follow tech news' }).isChecked()).toBe(true);
  await article.reload();
  const restored = await screens.marks(article);
  expect(restored).not.toContain('eBPF');
  expect(restored.length).toBeGreaterThan(usual.length);
});
