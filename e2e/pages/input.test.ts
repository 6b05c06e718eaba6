import type { Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import { BROWSERS } from '../support/session.ts';
import { article, BLOOM, EBPF, IDEMPOTENT, PLAIN, PROSE } from './fixtures.ts';
import { useBrowser } from './visit.ts';

describe.each(BROWSERS)('mouse, finger and keyboard in %s', (name) => {
  const rig = useBrowser(name);

  it('passes every click on to the page, and closes the card on a click elsewhere', async () => {
    const visit = await rig.visit(article(`${PROSE}<a href="#end">On</a>`));
    await visit.run(
      'window.clicks = []; addEventListener("click", (event) => clicks.push(event.defaultPrevented))',
    );
    expect(await visit.open('idempotent')).toMatch(/idempoten/i);
    await visit.click(await visit.run<DOMRect>('document.links[0].getBoundingClientRect().toJSON()'));
    await expect.poll(visit.hasCard).toBe(false);
    expect(await visit.run('[location.hash, clicks]')).toEqual(['#end', [false, false]]);
  });

  it('lets a drag or a double click select marked words', async () => {
    const visit = await rig.visit(article());
    const { x, y, width } = await visit.boxOf('idempotent');
    const { mouse } = visit.tab;
    await mouse.move(x + 1, y + 9);
    await mouse.down();
    await mouse.move(x + width - 1, y + 9);
    await mouse.up();
    expect(await visit.run('String(getSelection())')).toBe('idempotent');
    expect(await visit.hasCard()).toBe(false);

    const word = await visit.boxOf('eBPF');
    if (name === 'chromium') await visit.chromium.mouse.dblclick(word.x + 9, word.y + 9);
    else await (visit.tab as unknown as Page).mouse.click(word.x + 9, word.y + 9, { count: 2 });
    expect(await visit.run('String(getSelection()).trim()')).toBe('eBPF');
    await expect.poll(visit.hasCard).toBe(false);
  });

  it('loads the card while the button is down, but shows and stores nothing until it is up', async () => {
    const visit = await rig.visit(article());
    const { x, y } = await visit.boxOf('eBPF');
    const { mouse } = visit.tab;
    await mouse.move(x + 9, y + 9);
    await mouse.down();
    await expect.poll(visit.hasCard).toBe(true);
    expect(await visit.cardText()).toBeFalsy();
    expect(await rig.events()).toEqual([]);

    await mouse.up();
    expect(await visit.card()).toContain('kernel');
    await expect.poll(() => rig.events()).toMatchObject([{ type: 'open', term: 'ebpf' }]);
  });

  it('lets find in page find a marked word, once', async () => {
    const visit = await rig.visit(article());
    await visit.expectUnderlined('Bloom filter');
    const found = '[find("a Bloom filter in"), String(getSelection()), find("Bloom filter")]';
    expect(await visit.run(found)).toEqual([true, 'a Bloom filter in', false]);
  });

  it('copies the same text and markup with marks as without', async () => {
    const visit = await rig.visit(article(`${PROSE}<textarea></textarea>`));
    const { keyboard } = visit.tab as unknown as Page;
    const copy = async () => {
      await visit.run(`window.pasted = null;
        document.onpaste = ({ clipboardData: data }) => ((pasted = [data.getData('text/plain'), data.getData('text/html')]), false);
        document.activeElement.blur(); getSelection().selectAllChildren(document.documentElement)`);
      await keyboard.down('Control');
      await keyboard.press('c');
      await visit.run('document.querySelector("textarea").focus()');
      await keyboard.press('v');
      await keyboard.up('Control');
      await expect.poll(() => visit.run('pasted?.[0]')).toContain('eBPF');
      return visit.run('pasted');
    };
    await visit.expectUnderlined('eBPF');
    const marked = await copy();
    await rig.set({ paused: true });
    await expect.poll(visit.marks).toEqual([]);
    expect(await copy()).toEqual(marked);
  });

  it('steps through the marks, opens one with Enter, and gives the focus back', async () => {
    const visit = await rig.visit(article(`<input>${EBPF + PLAIN.repeat(40) + BLOOM}`));
    await visit.run(
      'window.keys = []; onkeydown = ({ key }) => void keys.push(key); document.querySelector("input").focus()',
    );
    const marks = await visit.marks();
    for (let at = 0; at <= marks.indexOf('Bloom filter'); at++)
      await visit.ask('step-mark', { direction: 'next' });
    expect((await visit.boxOf('Bloom filter')).y).toBeLessThan(800);
    await visit.tab.keyboard.press('Enter');
    expect(await visit.card()).toContain('Bloom filter');
    await visit.tab.keyboard.press('Escape');
    await expect.poll(visit.hasCard).toBe(false);

    for (let at = marks.indexOf('Bloom filter'); at > marks.indexOf('eBPF'); at--)
      await visit.ask('step-mark', { direction: 'previous' });
    await visit.tab.keyboard.press('Enter');
    expect(await visit.card()).toContain('eBPF');
    await visit.tab.keyboard.press('Escape');
    await expect.poll(visit.hasCard).toBe(false);
    await visit.tab.keyboard.press('Escape');
    await visit.tab.keyboard.type('j');
    expect(await visit.run('[document.activeElement.value, keys]')).toEqual(['j', ['j']]);
  });

  it('scrolls to the mark that the popup names, inside a scroller too', async () => {
    const visit = await rig.visit(
      article(PLAIN.repeat(40) + EBPF, 'article { height: 400px; overflow: auto }'),
    );
    expect(await visit.ask('reveal-mark', { index: (await visit.marks()).indexOf('eBPF') })).toBe(true);
    await visit.expectUnderlined('eBPF');
    expect(await visit.ask('reveal-mark', { index: 99 })).toBe(false);
  });

  it('explains selected text, in the article, in a heading and in a field', async () => {
    const extras = '<nav><b>Kubernetes</b></nav><textarea>a Bloom filter</textarea>';
    const visit = await rig.visit(article(EBPF.replace('kernel', '<i>kernel</i>') + IDEMPOTENT + extras));
    await visit.marks();
    expect(await visit.ask('explain-selection')).toBe(false);
    for (const [choose, heading] of [
      [
        '{ const word = document.querySelector("i").firstChild; getSelection().setBaseAndExtent(word, 0, word, 6) }',
        /kernel/i,
      ],
      ['getSelection().selectAllChildren(document.querySelector("b"))', /Kubernetes/],
      [
        '{ const box = document.querySelector("textarea"); box.focus(); box.setSelectionRange(2, 14) }',
        /Bloom filter/,
      ],
    ] as const) {
      await visit.run(choose);
      expect(await visit.ask('explain-selection')).toBe(true);
      expect(await visit.card()).toMatch(heading);
      await visit.tab.keyboard.press('Escape');
      await expect.poll(visit.hasCard).toBe(false);
    }
    await expect
      .poll(async () => (await rig.events()).filter(({ type }) => type === 'lookup'))
      .toHaveLength(3);
  });

  it('opens a card on a tap, but not on a swipe', async () => {
    const visit = await rig.visit(article(PROSE + PLAIN.repeat(40)));
    const touch = async (swipe: number) => {
      const box = await visit.boxOf('idempotent');
      const [x, y] = [Math.round(box.x + 20), Math.round(box.y + 10)];
      const path = swipe ? [1, 2, 3].map((step) => ({ x, y: y - (swipe * step) / 3 })) : [];
      if (name === 'firefox') {
        const finger = await (visit.tab as unknown as Page).touchscreen.touchStart(x, y);
        for (const point of path) await finger.move(point.x, point.y);
        return finger.end();
      }
      const devtools = await rig.session.chromium!.newCDPSession(visit.chromium);
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
      for (const point of path)
        await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await touch(0);
    expect(await visit.card()).toMatch(/idempoten/i);
    await visit.tab.keyboard.press('Escape');
    await expect.poll(visit.hasCard).toBe(false);
    await touch(60);
    await visit.frames();
    expect(await visit.hasCard()).toBe(false);
  });
});
