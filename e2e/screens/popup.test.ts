import { expect, it } from 'vitest';
import { button, expectText, SAMPLE, Screens } from './screens.ts';

const screens = new Screens();

it("lists the page's terms, scrolls to one, and copies them as Markdown", async () => {
  const article = await screens.article(SAMPLE.replace('<article>', '<article style="padding: 3000px 0">'));
  const popup = await screens.popup(article);
  await expectText(popup).toContain(`On this page (${(await screens.marks(article)).length})`);

  await popup.getByRole('button', { name: /^eBPF.*inside the kernel/ }).click();
  await article.bringToFront();
  await expect.poll(() => screens.topOfMark(article, 'eBPF')).toBeLessThan(article.viewportSize()!.height);

  await popup.bringToFront();
  await button(popup, 'Copy as Markdown').click();
  await button(popup, 'Copied').waitFor();
  await article.bringToFront();
  await screens.browser.grantPermissions(['clipboard-read'], { origin: new URL(article.url()).origin });
  const copied = await article.evaluate('navigator.clipboard.readText()');
  expect(copied).toMatch(/^# Why our search got slow.*\n\n- \*\*eBPF\*\*.*: A Linux feature/);
});

it('lists terms that stand only in links', async () => {
  const popup = await screens.popup(await screens.article(SAMPLE.replace('eBPF', '<a href="/">eBPF</a>')));
  await expectText(popup).toMatch(/In links and headings.*eBPF/s);
});

it('looks a term up, remembers it, and offers a search for one that it lacks', async () => {
  const popup = await screens.popup(await screens.article());
  const lookUp = async (text: string) => {
    await popup.getByRole('textbox').fill(text);
    await popup.keyboard.press('Enter');
    await popup.getByRole('dialog', { name: text }).waitFor();
  };
  await lookUp('flurb & co');
  await button(popup, 'Search Wikipedia').waitFor();
  expect(await popup.getByRole('link', { name: 'Search the web' }).getAttribute('href')).toBe(
    'https://duckduckgo.com/?q=flurb+%26+co',
  );
  await lookUp('chiplet');
  await button(popup, 'Close').click();
  await expectText(popup).toMatch(/Looked up lately\s+chiplet/);
});

it('looks up, once, the text that "Explain" left where no card could open', async () => {
  const pdf = await screens.article('%PDF-1.4', { 'content-type': 'application/pdf' });
  await screens.session.inside.evaluate(() => chrome.storage.session.set({ waitingText: 'Bloom\nfilter ' }));
  await (await screens.popup(pdf)).getByRole('dialog', { name: 'Bloom filter' }).waitFor();
  expect(await screens.session.inside.evaluate(() => chrome.storage.session.get('waitingText'))).toEqual({});
});

it('says why a page has no marks', async () => {
  await expectText(await screens.popup(await screens.article('<button>Play</button>'))).toContain(
    'no article',
  );
  await expectText(await screens.popup(await screens.browser.newPage())).toContain('browser’s own pages');
  const pdf = await screens.article('%PDF-1.4', { 'content-type': 'application/pdf' });
  await expectText(await screens.popup(pdf)).toContain('PDFs');

  const popup = await screens.popup(await screens.article());
  await popup.getByRole('switch', { name: 'Pause everywhere' }).click();
  await expectText(popup).toContain('Termlight is paused');
  await popup.getByRole('switch', { name: 'Pause everywhere' }).click();
  await expectText(popup).toContain('On this page');
});
