import { describe, expect, it } from 'vitest';
import { article } from '../pages/fixtures.ts';
import { useBrowser } from '../pages/visit.ts';
import { cardOf } from '../support/reader.ts';
import { until } from '../support/until.ts';

describe('the network', () => {
  const rig = useBrowser('chromium');

  it('is not used to mark a page or open a card, only by the button that names Wikipedia', async () => {
    const requests: string[] = [];
    await rig.session.chromium!.route(/^https?:/, (route) => {
      const { hostname, href } = new URL(route.request().url());
      requests.push(href);
      return hostname === '127.0.0.1' ? route.continue() : route.abort();
    });
    const visit = await rig.visit(article());
    await visit.open('eBPF');
    await expect.poll(async () => (await rig.events()).length).toBeGreaterThan(0);
    expect(requests).toEqual([visit.tab.url()]);

    // This also shows that the worker's requests would have been seen.
    const press = `[...document.querySelectorAll('button')].find(({ textContent }) => /Wikipedia/.test(textContent)).click()`;
    await (await until(() => cardOf(visit.tab), 'the card')).evaluate(press);
    await expect.poll(() => requests[1]).toMatch(/^https:\/\/en\.wikipedia\.org\//);
  });
});
