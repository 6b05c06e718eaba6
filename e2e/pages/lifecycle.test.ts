import { describe, expect, it } from 'vitest';
import { BROWSERS, stopWorker } from '../support/session.ts';
import { until } from '../support/until.ts';
import { bundle } from './bundle.ts';
import { article, BLOOM, EBPF, IDEMPOTENT, page, PLAIN, PROSE } from './fixtures.ts';
import { REACT_APP } from './react.ts';
import { useBrowser, type Box } from './visit.ts';

const ARTICLE = 'document.querySelector("article")';
const HOSTS = 'document.querySelectorAll("[data-termlight]").length';

describe.each(BROWSERS)('pages that change, in %s', (name) => {
  const rig = useBrowser(name);

  it('lets React render again, with its own nodes', async () => {
    const script = rig.site.serve(await bundle(REACT_APP), { 'content-type': 'text/javascript' });
    const visit = await rig.visit(page(`<article></article><script src="${script}"></script>`));
    const show = (...paragraphs: string[]) =>
      visit.run(`show(${JSON.stringify(paragraphs.map((html) => html.replace(/<.*?>/g, '')))})`);
    await show(EBPF, BLOOM, PLAIN);
    await visit.run(`void (window.node = ${ARTICLE}.firstChild.firstChild)`);
    await visit.expectUnderlined('Bloom filter');
    await show(`Well. ${EBPF}`, IDEMPOTENT);
    await visit.expectUnderlined('idempotent');
    await visit.expectUnderlined('eBPF');
    expect(await visit.marks()).not.toContain('Bloom filter');
    expect(await visit.run(`node === ${ARTICLE}.firstChild.firstChild`)).toBe(true);
  });

  it('starts afresh after an in-page navigation', async () => {
    const visit = await rig.visit(article(BLOOM + IDEMPOTENT));
    await visit.open('idempotent');
    await visit.run(
      `history.pushState(0, '', '?next'); ${ARTICLE}.innerHTML = '${EBPF + BLOOM.replace('Next', 'Then')}'`,
    );
    await expect.poll(visit.hasCard).toBe(false);
    await visit.expectUnderlined('eBPF');
    await visit.expectUnderlined('Bloom filter');
    expect(await visit.marks()).not.toContain('idempotent');
  });

  it('marks added text, releases removed text, and moves no mark for what it has learned', async () => {
    const visit = await rig.visit(article(EBPF + IDEMPOTENT + PLAIN));
    await visit.marks();
    const term = (await visit.ask('describe-page')).marks.find(({ text }) => text === 'eBPF');
    await rig.askWorker({ type: 'feedback', id: 'a', verdict: 'known', term });
    await visit.run(`${ARTICLE}.innerHTML += '${BLOOM}'`);
    await visit.expectUnderlined('Bloom filter');
    await visit.expectUnderlined('eBPF');
    await visit.run('idempotent.remove()');
    const described = async () => (await visit.ask('describe-page')).marks.map(({ text }) => text);
    await expect.poll(described).not.toContain('idempotent');
  });

  it('works after going back and forward', async () => {
    const visit = await rig.visit(
      article(`${PROSE}<script>onpageshow = (event) => (window.persisted = event.persisted)</script>`),
    );
    await visit.open('eBPF');
    await visit.run(
      `void setTimeout(() => location.assign('${rig.site.serve(page('<script>onload = () => setTimeout(() => history.back(), 300)</script>'))}'))`,
    );
    const isBack =
      'window.persisted || performance.getEntriesByType("navigation")[0].type === "back_forward"';
    await until(() => visit.run(isBack).catch(() => false), 'the way back');
    const box = await visit.run<Box>(`{
      const range = new Range(); range.setStart(bloom.firstChild, 14); range.setEnd(bloom.firstChild, 26);
      range.getBoundingClientRect().toJSON() }`);
    await expect.poll(() => visit.ink({ ...box, height: box.height + 3 })).toBeGreaterThan(30);
    expect(await visit.open(box)).toMatch(/^Bloom filter/);
  });

  it('keeps its marks under ticking clocks, and stops at a storm', async () => {
    const visit = await rig.visit(
      article(`${PROSE.replace('We ', 'At <b>0</b> we ')}<div>${'<i>0</i>'.repeat(200)}</div>`),
    );
    const marks = await visit.marks();
    await visit.run(`window.ticks = 0; window.tick = (tags) => {
      ticks++; for (const clock of document.querySelectorAll(tags)) clock.textContent = ticks % 10 };
      void setInterval(tick, 30, 'b')`);
    await visit.run(`${ARTICLE}.insertAdjacentHTML('beforeend', '${PLAIN}')`);
    await expect.poll(() => visit.run('ticks')).toBeGreaterThan(20);
    expect(await visit.marks()).toEqual(marks);
    expect(await visit.reason()).toBeNull();
    await visit.run('void setInterval(() => { for (let i = 0; i < 15; i++) tick("i") }, 10)');
    await expect.poll(() => visit.reason()).toBe('too-busy');
    expect(await visit.marks()).toEqual(marks);
  });

  it.each([
    ['srcdoc', `<iframe srcdoc='${article()}'></iframe>`],
    [
      'script',
      `<iframe></iframe><script>setTimeout(() => { const { document } = frames[0]; document.write(\`${article()}\`); document.close() }, 200)</script>`,
    ],
  ])('marks a frame filled by %s, with a card that fits, and skips a sandboxed one', async (_, frame) => {
    const sandboxed = `<iframe sandbox srcdoc='${article()}'></iframe>`;
    const visit = await rig.visit(
      page(
        frame + sandboxed,
        'body { margin: 0 } iframe { display: block; width: 100%; height: 300px; border: 0 }',
      ),
    );
    await expect.poll(() => visit.ink({ x: 0, y: 0, width: 1100, height: 300 })).toBeGreaterThan(100);
    expect(await visit.ink({ x: 0, y: 300, width: 1100, height: 300 })).toBe(0);
    expect(await visit.ask('list-marks')).toEqual({ state: 'done', marks: [] });
    const box = await visit.run<Box>(`{
      const range = new frames[0].Range(), text = frames[0].ebpf.firstChild; range.setStart(text, 15); range.setEnd(text, 19);
      range.getBoundingClientRect().toJSON() }`);
    await visit.click(box);
    const cardAt = (y: number) =>
      visit.run(`frames[0].document.elementFromPoint(${box.x + 50}, ${y}).hasAttribute('data-termlight')`);
    await expect.poll(() => cardAt(box.y + 60)).toBe(true);
    expect(await cardAt(297)).toBe(false);
  });

  it('marks the part of a long page that an anchor leads to', async () => {
    const filler = PLAIN.repeat(2500);
    const visit = await rig.goTo(`${rig.site.serve(article(BLOOM + filler + EBPF + filler))}#ebpf`);
    await visit.expectUnderlined('eBPF');
    await visit.run('scrollTo(0, 0)');
    await visit.expectUnderlined('Bloom filter');
  });

  it('follows the switches, and leaves one set of marks when injected again', async () => {
    const visit = await rig.visit(article());
    await visit.expectUnderlined('eBPF');
    await rig.set({ offSites: ['127.0.0.1'] });
    await expect.poll(() => visit.ask('list-marks')).toEqual({ state: 'off', marks: [] });
    expect(await visit.reason()).toBe('site-off');
    await expect.poll(() => visit.ink()).toBe(0);
    await rig.set({ offSites: [] });
    await visit.expectUnderlined('eBPF');

    await rig.session.inside.evaluate(async (url) => {
      const { id } = (await chrome.tabs.query({})).find((tab) => tab.url === url)!;
      await chrome.scripting.executeScript({ target: { tabId: id! }, files: ['content.js'] });
    }, visit.tab.url());
    await visit.expectUnderlined('eBPF');
    if (rig.session.chromium) await stopWorker(rig.session.chromium);
    expect(await visit.open('eBPF')).toMatch(/^eBPF/);
    expect(await visit.run(HOSTS)).toBe(1);
    await expect.poll(async () => (await rig.events()).filter(({ type }) => type === 'open')).toHaveLength(1);
  });

  it.each([
    ['XML', '<feed><entry>An eBPF probe</entry></feed>', 'application/xml'],
    ['SVG', '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">eBPF</text></svg>', 'image/svg+xml'],
    ['body-less', '<body><script>document.body.remove()</script>', 'text/html'],
    ['root-less', '<body><script>setTimeout(() => document.documentElement.remove())</script>', 'text/html'],
  ])('finds no article in a document that is %s', async (_, body, type) => {
    const visit = await rig.visit(body, { 'content-type': type });
    expect(await visit.reason()).toBe('no-article');
    expect(await visit.run(HOSTS)).toBe(0);
  });
});
