import { describe, expect, it } from 'vitest';
import { article, BLOOM, EBPF, IDEMPOTENT, page, PLAIN, PROSE, TERMS } from './fixtures.ts';
import { useBrowser } from './visit.ts';

const including = (...texts: string[]): unknown => expect.arrayContaining(texts);

describe('which text gets marks', () => {
  const rig = useBrowser('chromium');
  const marksOn = async (html: string) => (await rig.visit(html)).marks();

  it('marks the first use of a term, where its words stand', async () => {
    const visit = await rig.visit(article(PROSE.replace('eBPF', '<b>eBPF</b>') + EBPF));
    expect((await visit.marks()).filter((text) => TERMS.includes(text))).toEqual(TERMS);
    expect(await visit.run('document.querySelector("b").getBoundingClientRect().toJSON()')).toMatchObject(
      await visit.boxOf('eBPF'),
    );
  });

  it.each([
    ['a link', EBPF.replace('eBPF', '<a href="#">eBPF</a>')],
    ['a heading', `<h2>${EBPF}</h2>`],
    ["a table's caption", `<table><caption>${EBPF}</caption></table>`],
    ['a menu', `<nav>${EBPF}</nav>`],
    ['a code block', `<pre>${EBPF}</pre>`],
    ['longer inline code', EBPF.replace('eBPF probe', '<code>eBPF probe --all</code>')],
    ['hidden text', `<div style="display: none">${EBPF}</div>`],
    ['a teaser', `<div class="related-posts">${EBPF}</div>`],
    [
      'a paragraph in German',
      '<p>Wir haben eBPF auf dem Server, und das ist nicht mit der alten Version zu vergleichen.</p>',
    ],
  ])('leaves %s alone', async (_, html) => {
    const marks = await marksOn(article(html + BLOOM + IDEMPOTENT + PLAIN));
    expect(marks).toContain('Bloom filter');
    expect(marks).not.toContain('eBPF');
  });

  it('marks inline code that is exactly a term', async () => {
    expect(await marksOn(article(PROSE.replace('eBPF', '<code>eBPF</code>')))).toContain('eBPF');
  });

  it('tells the popup of terms that stand only in links', async () => {
    const visit = await rig.visit(article(PROSE.replace('eBPF', '<a href="#">eBPF</a>')));
    await visit.marks();
    expect((await visit.ask('describe-page')).muted.map(({ text }) => text)).toContain('eBPF');
  });

  it('matches across inline tags and source line breaks, but never across blocks', async () => {
    const split =
      EBPF.replace('eBPF', '<b>eB</b>P<i>F</i>') + BLOOM.replace('m f', 'm\n      <span> f</span>');
    expect(await marksOn(article(split + PLAIN))).toEqual(including('eBPF', 'Bloom filter'));
    const apart =
      BLOOM.replace('Bloom ', 'Bloom <span style="display: block">') + EBPF.replace('eB', 'eB</p><p>');
    const marks = await marksOn(article(apart + IDEMPOTENT));
    expect(marks).toContain('idempotent');
    expect(marks.filter((text) => /Bloom.*filter|eBPF/s.test(text))).toEqual([]);
  });

  it('keeps a contraction whole', async () => {
    const contractions =
      "<p>The server won't boot and we haven’t a clue, so DON’T tell us that it ISN'T the kernel.</p>";
    const marks = await marksOn(article(PROSE + contractions));
    expect(marks).toContain('eBPF');
    expect(marks.filter((text) => /^(won|haven|don|isn)$/i.test(text))).toEqual([]);
  });

  it.each([
    ['soft hyphens', 'idem\u00adpo\u00adtent'],
    ['zero-width characters', [...'idempotent'].join('\u200c')],
  ])('sees through %s', async (_, word) => {
    const visit = await rig.visit(article(PROSE.replace('is idempotent', `is <b>${word}</b>`)));
    const { width } = await visit.boxOf(word);
    expect(width).toBeCloseTo(await visit.run<number>('document.querySelector("b").offsetWidth'), -0.5);
    expect(await visit.open(word)).toMatch(/^idempoten/i);
  });

  it.each([
    [
      'German',
      'Wir haben eBPF im Linux-Kernel auf einem Server laufen lassen, und die Ergebnisse waren gut. ',
    ],
    [
      'Dutch',
      'Het is met eBPF mogelijk om kleine programma’s in de Linux-kernel te draaien zonder die te wijzigen. ',
    ],
    [
      'Japanese',
      '私たちはサーバーの Linux カーネルで eBPF を使い、一晩中プローブを実行して結果を確認しました。',
    ],
  ])('marks nothing in %s, whatever the page declares', async (_, sentence) => {
    const visit = await rig.visit(article(`<p>${sentence.repeat(3)}</p>`.repeat(3)));
    expect(await visit.reason()).toBe('not-english');
  });

  it('marks nothing in an app screen', async () => {
    const rows = '<tr><td>eBPF agent</td><td>Bloom filter</td><td><button>Restart</button></td></tr>'.repeat(
      30,
    );
    expect(await (await rig.visit(page(`<table>${rows}</table>${EBPF}`))).reason()).toBe('no-article');
  });

  it("marks nothing in a site's search results", async () => {
    const visit = await rig.goTo(`${rig.site.serve(article(), {}, '/search')}?q=probe`);
    expect(await visit.reason()).toBe('search-page');
  });

  it('reads a discussion, but not the comments under an article', async () => {
    const comments = (...texts: string[]) =>
      `<div id="comments">${texts.map((text) => `<div class="comment"><a href="#">jo</a>${text}</div>`).join('')}</div>`;
    expect(await marksOn(page(`<h1>Ask</h1>${comments(EBPF, BLOOM, IDEMPOTENT)}`))).toEqual(
      including(...TERMS),
    );
    const marks = await marksOn(
      page(`<article>${BLOOM + PLAIN.repeat(4)}</article>${comments(EBPF, PLAIN)}`),
    );
    expect(marks).toContain('Bloom filter');
    expect(marks).not.toContain('eBPF');
  });

  it('reads the prose in a text file, but not source code', async () => {
    const plain = { 'content-type': 'text/plain' };
    const text = (PROSE + PLAIN)
      .replace(/<p.*?>/g, '')
      .replaceAll('</p>', '\n\n')
      .replace('m f', 'm\nf');
    expect(await (await rig.visit(text, plain)).marks()).toEqual(including(...TERMS));
    const code =
      '// Attach the eBPF probe to the kernel\nfor (const probe of probes) attach(probe, kernel);\n\n';
    expect(await (await rig.visit(code.repeat(20), plain)).marks()).toEqual([]);
  });

  it('leaves editors, their values and their carets alone', async () => {
    const editors = `<textarea>${EBPF}</textarea><div contenteditable>${EBPF}</div><input value="eBPF">`;
    const visit = await rig.visit(article(editors + BLOOM + IDEMPOTENT));
    expect(await visit.marks()).not.toContain('eBPF');
    await visit.run(
      '{ const box = document.querySelector("input"); box.focus(); box.setSelectionRange(2, 2) }',
    );
    await visit.tab.keyboard.type('-');
    expect(await visit.run('document.querySelector("input").value')).toBe('eB-PF');

    await visit.run('document.querySelector("article").contentEditable = true');
    await expect.poll(visit.marks).toEqual([]);
    expect(await marksOn(article(`${PROSE}<script>document.designMode = 'on'</script>`))).toEqual([]);
  });
});
