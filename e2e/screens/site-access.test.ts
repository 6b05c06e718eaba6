import { expect, it, onTestFinished } from 'vitest';
import { startSession, type Tab } from '../support/session.ts';
import { startSite } from '../support/site.ts';
import { SAMPLE } from './screens.ts';

const expectText = (tab: Tab) => expect.poll(() => tab.evaluate('document.body.innerText'));

// Only Firefox lets an extension give up the sites that its manifest asks for.
it('offers to ask for site access once Firefox withholds it', async () => {
  const [site, session] = await Promise.all([startSite(), startSession('firefox')]);
  onTestFinished(async () => {
    site.close();
    await session.close();
  });
  const options = await session.openScreen('options.html');
  await expectText(options).toContain('with tech news up to');
  await expectText(options).not.toContain('Allow access to sites');

  await session.inside.evaluate(() => chrome.permissions.remove({ origins: ['<all_urls>'] }));
  await expectText(options).toContain('Allow access to sites');
  await (await session.open(site.serve(SAMPLE))).bringToFront();
  await expectText(await session.openScreen('popup.html')).toContain('Allow access to sites');
});
