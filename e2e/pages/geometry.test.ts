import { describe, expect, it } from 'vitest';
import { BROWSERS } from '../support/session.ts';
import { article, BLOOM, EBPF, IDEMPOTENT, page, PLAIN, PROSE } from './fixtures.ts';
import { useBrowser, type Visit } from './visit.ts';

const LONG = PROSE + PLAIN.repeat(40);

async function expectCardBeside(visit: Visit, text: string) {
  const term = await visit.boxOf(text);
  await visit.open(term);
  const card = await visit.cardBox();
  const gap = Math.max(card.y - (term.y + term.height), term.y - (card.y + card.height));
  expect(gap).toBeGreaterThanOrEqual(0);
  expect(gap).toBeLessThan(20);
  expect(term.x).toBeGreaterThanOrEqual(card.x - 6);
  expect(term.x).toBeLessThan(card.x + card.width);
  expect(card.width).toBeGreaterThan(345);
  expect(card.width).toBeLessThanOrEqual(360);
}

describe.each(BROWSERS)('where marks are drawn, in %s', (name) => {
  const rig = useBrowser(name);

  it.each([
    ['CSS zoom on the body', 'body { zoom: 1.5 }'],
    ['CSS zoom on the root', 'html { zoom: 1.5 }'],
    ['a transformed ancestor', 'article { transform: translate(60px, 90px) scale(0.9) }'],
    ['a right-to-left page', 'html { direction: rtl }'],
    ['columns', 'article { columns: 3 }'],
    ['a dark page', 'html { background: #111; color: #eee }'],
    ['an opaque article with a z-index', 'p { position: relative; z-index: 50; background: white }'],
    ['styles for every element', '* { text-align: center !important } html > div { opacity: 0 !important }'],
  ])('puts the line and the card by the word under %s', async (_, style) => {
    const visit = await rig.visit(article(PROSE, style));
    await visit.expectUnderlined('idempotent');
    await expectCardBeside(visit, 'idempotent');
  });

  it("follows the browser's zoom to 200%, with a card that stays on the screen", async () => {
    const visit = await rig.visit(article());
    await visit.expectUnderlined('eBPF');
    const zoom = (factor: number) =>
      rig.session.inside.evaluate(
        `chrome.tabs.query({ active: true, url: 'http://*/*' }).then(([{ id }]) => chrome.tabs.setZoom(id, ${factor}))`,
      );
    // The browser keeps a zoom for the whole site.
    try {
      await zoom(2);
      await expect.poll(() => visit.run('innerWidth')).toBe(550);
      await expectCardBeside(visit, 'eBPF');
      const { x, y, width, height } = await visit.cardBox();
      expect(Math.min(x, y, 550 - x - width, 400 - y - height)).toBeGreaterThan(4);
    } finally {
      await zoom(1);
    }
  });

  it('keeps the marks far down a long column', async () => {
    const column = (content: string) => `<div style="float: left; width: 45%; margin: 9px">${content}</div>`;
    const visit = await rig.visit(
      article(column(BLOOM + PLAIN.repeat(100) + EBPF) + column(PLAIN.repeat(100))),
    );
    await visit.run('ebpf.scrollIntoView()');
    await visit.expectUnderlined('eBPF');
  });

  it('follows words that move', async () => {
    const visit = await rig.visit(article(`<img id="late" style="display: block">${PROSE}`));
    const image = rig.site.serve('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="70"/>', {
      'content-type': 'image/svg+xml',
    });
    await visit.expectUnderlined('eBPF');
    for (const move of [
      `late.src = '${image}'`,
      'document.body.prepend(document.createElement("hr"))',
      'document.styleSheets[0].insertRule("article { padding-top: 37px }")',
      'document.styleSheets[0].insertRule("p { font-size: 25px }")',
    ]) {
      const before = await visit.boxOf('eBPF');
      await visit.run(`void (${move})`);
      await expect.poll(() => visit.boxOf('eBPF')).not.toEqual(before);
      await visit.expectUnderlined('eBPF');
    }
  });

  it('underlines both lines of a term that wraps', async () => {
    const visit = await rig.visit(
      article(PROSE.replace('Bloom filter', 'Bloom <b>filter</b>'), '#bloom { width: 195px }'),
    );
    await visit.expectUnderlined('Bloom filter');
    const second = await visit.run<DOMRect>('document.querySelector("b").getBoundingClientRect().toJSON()');
    expect(second.y).toBeGreaterThan((await visit.boxOf('Bloom filter')).y);
    expect(await visit.ink({ ...second, height: second.height + 3 })).toBeGreaterThan(10);
    expect(await visit.open(second)).toContain('Bloom filter');
  });

  it('follows an inner scroller, is clipped by it, and adds nothing to scroll', async () => {
    const visit = await rig.visit(
      article(LONG, 'article { height: 300px; margin-top: 200px; overflow: auto }'),
    );
    await visit.expectUnderlined('idempotent');
    await visit.run('document.querySelector("article").scrollTop = 60');
    await visit.expectUnderlined('idempotent');
    await expect.poll(() => visit.ink({ x: 0, y: 0, width: 1100, height: 198 })).toBe(0);
    expect(await visit.run('document.documentElement.scrollHeight <= innerHeight')).toBe(true);
  });

  it.each(['z-index: 5', 'z-index: auto'])('stays under a sticky header with %s', async (zIndex) => {
    const header = `<header style="position: sticky; top: 0; height: 120px; background: white; ${zIndex}"></header>`;
    const visit = await rig.visit(page(`${header}<article>${LONG}</article>`));
    await visit.expectUnderlined('eBPF');
    await visit.run('scrollTo(0, 130)');
    await visit.expectUnderlined('idempotent');
    await expect.poll(() => visit.ink({ x: 0, y: 0, width: 1100, height: 120 })).toBe(0);
    await visit.click('eBPF');
    await visit.frames();
    expect(await visit.hasCard()).toBe(false);
  });

  it('marks a collapsed section once it opens, and hides the line as it closes', async () => {
    const visit = await rig.visit(
      article(`<details><summary>More</summary>${EBPF}</details>${BLOOM + IDEMPOTENT}`),
    );
    expect(await visit.marks()).not.toContain('eBPF');
    await visit.run('document.querySelector("details").open = true');
    await visit.expectUnderlined('eBPF');
    await visit.run('document.querySelector("article").style.visibility = "hidden"');
    await expect.poll(() => visit.ink()).toBe(0);
  });

  it('marks, scrolls and hit-tests text in open shadow roots and their slots', async () => {
    const shadow = `<template shadowrootmode="open"><div style="height: 200px; overflow: auto">${PLAIN + EBPF}<slot></slot>${PLAIN.repeat(9)}</div></template>`;
    const visit = await rig.visit(page(`<x-post>${shadow}${BLOOM}</x-post>`));
    await visit.expectUnderlined('Bloom filter');
    await visit.run('document.querySelector("x-post").shadowRoot.firstChild.scrollTop = 30');
    await visit.expectUnderlined('eBPF');
    expect(await visit.open('eBPF')).toContain('eBPF');
  });

  it('draws in a modal dialog and not through it, and Escape closes the card first', async () => {
    const visit = await rig.visit(
      page(`<article>${BLOOM + PLAIN.repeat(9)}</article><dialog>${EBPF}</dialog>`),
    );
    await visit.expectUnderlined('Bloom filter');
    await visit.run('document.querySelector("dialog").showModal()');
    await visit.expectUnderlined('eBPF');
    expect(await visit.ink({ x: 0, y: 0, width: 1100, height: 200 })).toBe(0);
    expect(await visit.open('eBPF')).toContain('eBPF');
    await visit.tab.keyboard.press('Escape');
    await expect.poll(visit.hasCard).toBe(false);
    expect(await visit.run('document.querySelector("dialog").open')).toBe(true);
  });

  it('shows the card above a popover', async () => {
    const visit = await rig.visit(page(`<article popover style="height: 600px">${PROSE}</article>`));
    expect(await visit.reason()).toBe('no-article');
    await visit.run('document.querySelector("article").showPopover()');
    await visit.expectUnderlined('eBPF');
    await expectCardBeside(visit, 'eBPF');
  });

  it('strengthens the line under the mouse', async () => {
    const visit = await rig.visit(article());
    await visit.expectUnderlined('eBPF');
    const { x, y } = await visit.boxOf('eBPF');
    const atRest = await visit.ink();
    await visit.tab.mouse.move(x + 9, y + 9);
    await expect.poll(() => visit.ink()).toBeGreaterThan(atRest + 20);
    expect(await visit.hasCard()).toBe(false);
    await visit.tab.mouse.move(5, 5);
    await expect.poll(() => visit.ink()).toBe(atRest);
  });

  it('opens the card in a page that is isolated from other origins', async () => {
    const visit = await rig.visit(article(), {
      'cross-origin-embedder-policy': 'require-corp',
      'cross-origin-opener-policy': 'same-origin',
    });
    expect(await visit.open('eBPF')).toMatch(/^eBPF/);
  });

  it('is fully styled under a strict policy, with no violation', async () => {
    const record = rig.site.serve(
      'window.violations = []; addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective))',
      { 'content-type': 'text/javascript' },
    );
    const visit = await rig.visit(
      `<!doctype html><script src="${record}"></script><link rel="icon" href="${record}">${PROSE}`,
      {
        'content-security-policy':
          "default-src 'none'; img-src 'self'; script-src 'self'; require-trusted-types-for 'script'",
      },
    );
    await visit.expectUnderlined('eBPF');
    await expectCardBeside(visit, 'eBPF');
    expect(await visit.run('violations')).toEqual([]);
  });
});
