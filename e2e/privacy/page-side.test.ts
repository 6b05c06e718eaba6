import { describe, expect, it } from 'vitest';
import { article, PLAIN, PROSE, TERMS } from '../pages/fixtures.ts';
import { useBrowser } from '../pages/visit.ts';
import { cardOf } from '../support/reader.ts';
import { BROWSERS } from '../support/session.ts';
import { LISTEN, probe } from './probes.ts';

const inSpans = (html: string): string => html.replace(/(?<=[> ])[A-Za-z]+(?=[ ,.])/g, '<span>$&</span>');

describe.each(BROWSERS)('what a page can learn, in %s', (name) => {
  const rig = useBrowser(name);

  it('sees no difference between readers whose marks differ', async () => {
    const url = rig.site.serve(article(`${LISTEN}<hr>${inSpans(PLAIN + PROSE)}<hr>`));
    const look = async () => {
      const visit = await rig.goTo(url);
      await visit.marks();
      await visit.frames();
      const { marks } = await visit.ask('describe-page');
      if (marks.length > 0) await visit.expectUnderlined(marks[0].text);
      const seen = await visit.tab.evaluate(probe);
      await visit.tab.close();
      return { marks, seen };
    };
    const novice = await look();
    expect(novice.marks.map(({ text }) => text)).toEqual(expect.arrayContaining(TERMS));

    const term = novice.marks.find(({ text }) => text === 'idempotent');
    await rig.askWorker({ type: 'feedback', id: 'a', verdict: 'known', term });
    const learner = await look();
    expect(learner.marks.map(({ text }) => text)).not.toContain('idempotent');
    expect(learner.seen).toEqual(novice.seen);

    await rig.set({ threshold: 1 });
    expect(await look()).toEqual({ marks: [], seen: novice.seen });
  });

  it("cannot read an open card, nor learn the extension's address", async () => {
    const visit = await rig.visit(article(LISTEN + PROSE));
    const [, definition] = /\n(.{20}).{30}/.exec(await visit.open('eBPF'))!;
    const taken = await visit.run<unknown[]>(`{
      const found = find(${JSON.stringify(definition)});
      const selection = getSelection();
      selection.collapse(document.body, 0);
      selection.modify('extend', 'forward', 'documentboundary');
      const extended = String(selection);
      selection.selectAllChildren(document.documentElement);
      [found, frames.length, extended + selection + heard] }`);
    expect(taken.slice(0, 2)).toEqual([false, 0]);
    expect(taken[2]).not.toContain(definition);
    expect(taken[2]).not.toContain('-extension:');
  });

  it('opens nothing and teaches nothing with faked events', async () => {
    const visit = await rig.visit(article(`${PROSE}<label><input type="checkbox"></label>`));
    await visit.expectUnderlined('eBPF');
    const { x, y } = await visit.boxOf('eBPF');
    const atRest = await visit.ink();
    await visit.run(`for (const target of [ebpf, document.querySelector('label'), document.querySelector('[data-termlight]')]) {
      for (const type of ['mousemove', 'pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
        target.dispatchEvent(new PointerEvent(type, { bubbles: true, detail: 1, clientX: ${x + 9}, clientY: ${y + 9} }));
    }`);
    await visit.frames();
    expect(await visit.ink()).toBe(atRest);
    await visit.ask('step-mark', { direction: 'next' });
    await visit.run(
      'document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }))',
    );
    await visit.frames();
    expect(await visit.hasCard()).toBe(false);
    // A real click comes last, so that anything the faked ones stored would be there before it.
    await visit.open('idempotent');
    const opened = async () => (await rig.events()).filter(({ type }) => type === 'open').length;
    await expect.poll(opened).toBe(1);
  });

  it('gets an empty card if it embeds the address itself', async () => {
    const address = await rig.session.inside.evaluate<string>('chrome.runtime.getURL("card.html#1-2-3-4")');
    const visit = await rig.visit(article(`${PROSE}<iframe src="${address}"></iframe>`));
    await visit.marks();
    await expect.poll(visit.hasCard).toBe(true);
    const card = (await cardOf(visit.tab))!;
    const reply = await card.evaluate('chrome.runtime.sendMessage({ type: "open-card", ticket: "1-2-3-4" })');
    expect(reply).toEqual({ value: null });
    expect(await visit.cardText()).toBe('');
  });
});
