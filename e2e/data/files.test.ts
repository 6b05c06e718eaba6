import { describe, expect, it } from 'vitest';
import { markedTexts, openMark } from '../support/reader.ts';
import { BROWSERS, stopWorker } from '../support/session.ts';
import { ARTICLE } from './support/article.ts';
import { useNewReader } from './support/new-reader.ts';
import {
  ask,
  configure,
  exportText,
  importText,
  knowing,
  reset,
  sendFile,
  storedEvents,
} from './support/worker.ts';

const MODEL = 'await (await fetch("model.bin")).arrayBuffer()';

describe.each(BROWSERS)("the reader's data in %s", (name) => {
  const rig = useNewReader(name);

  async function marks() {
    const tab = await rig.session.open(rig.site.serve(ARTICLE));
    const texts = await markedTexts(rig.session, tab);
    await tab.close();
    return texts;
  }

  it('gives the same marks after an export, an erase and an import', async () => {
    await configure(rig.session, { cap: 18 });
    const atFirst = await marks();
    await ask(rig.session, 'feedback', knowing('a'));
    await ask(rig.session, 'set-level', { id: 'b', domain: 'cloud', level: 5 });
    const file = await exportText(rig.session);
    const learned = await marks();
    expect(atFirst).toContain('eBPF');
    expect(learned).not.toContain('eBPF');

    await ask(rig.session, 'erase', {});
    expect(await marks()).toEqual(atFirst);
    await reset(rig.session);
    expect(await importText(rig.session, file)).toHaveProperty('added');
    expect(await marks()).toEqual(learned);
    expect(await rig.session.inside.evaluate('chrome.storage.local.get()')).toEqual({ cap: 18 });
    expect(await importText(rig.session, file)).toEqual({ added: 0 });
  });

  it('refuses a cut, foreign, newer or oversized file, and changes nothing', async () => {
    await ask(rig.session, 'feedback', knowing('a'));
    const file = await exportText(rig.session);
    const other = file.replace('"a"', '"b"');
    expect(await importText(rig.session, other.slice(0, -4))).toEqual({ problem: 'damaged' });
    expect(await importText(rig.session, '{"bookmarks":[]}')).toEqual({ problem: 'foreign' });
    expect(await importText(rig.session, other.replace('"version":1', '"version":9'))).toEqual({
      problem: 'newer',
    });
    const huge = 'Array(201).fill(new Blob([new Uint8Array(1e6)]))';
    expect(await sendFile(rig.session, 'import', huge)).toEqual({ problem: 'too-large' });
    expect(await exportText(rig.session)).toBe(file);
  });

  it('lists an opened term, makes a flashcard of it, and unlearns what is deleted', async () => {
    const tab = await rig.session.open(rig.site.serve(ARTICLE));
    await openMark(rig.session, tab, 'eBPF');
    await ask(rig.session, 'feedback', knowing('a'));
    const page = { query: 'BP', offset: 0, limit: 10 };
    expect(await ask(rig.session, 'entries', { ...page, list: 'opened' })).toMatchObject({
      entries: [{ text: 'eBPF' }],
    });
    expect(await ask(rig.session, 'flashcards', {})).toMatch(/"eBPF",".*kernel.*","systems"/);

    const { entries } = await ask(rig.session, 'entries', { ...page, list: 'known' });
    await ask(rig.session, 'forget', { list: 'known', keys: [entries[0].key] });
    await ask(rig.session, 'forget', { list: 'opened', keys: null });
    const { domains } = await ask(rig.session, 'profile', {});
    expect(new Set(domains.map(({ interest, level }) => `${interest} ${level}`)).size).toBe(1);
    expect(await marks()).toContain('eBPF');
  });

  it('offers search learning on the fourth card alone, and keeps no sentence that was looked up', async () => {
    const offers = [];
    for (const text of ['eBPF', 'etcd', 'we met them by the lake at nine', 'nonce', 'HMAC', 'eBPF']) {
      offers.push((await ask(rig.session, 'explain', { id: `${offers.length}`, text }))!.offerSearchLearning);
      await ask(rig.session, 'status', {});
    }
    expect(offers).toEqual([false, false, false, false, true, false]);
    const recent = await ask(rig.session, 'recent-look-ups', {});
    expect(recent.map(({ text }) => text)).toEqual(['eBPF', 'HMAC', 'nonce', 'etcd']);
    expect(JSON.stringify(await storedEvents(rig.session))).not.toContain('lake');
  });

  it('loads a model file, keeps it against a damaged one, and goes back', async () => {
    expect(await sendFile(rig.session, 'load-model', `[${MODEL}]`)).toMatchObject({ isBundled: false });
    const flipped = `[new Uint8Array(${MODEL}).fill(7, 99_000, 99_100)]`;
    expect(await sendFile(rig.session, 'load-model', flipped)).toEqual({ problem: 'damaged' });
    expect(await sendFile(rig.session, 'load-model', '["a letter"]')).toEqual({ problem: 'foreign' });
    const newer = `[new Uint32Array(${MODEL}).fill(999, 1, 2)]`;
    expect(await sendFile(rig.session, 'load-model', newer)).toEqual({ problem: 'newer' });
    if (rig.session.chromium) await stopWorker(rig.session.chromium);
    expect((await ask(rig.session, 'status', {})).model.isBundled).toBe(false);
    expect(await marks()).toContain('eBPF');
    await ask(rig.session, 'use-bundled-model', {});
    expect((await ask(rig.session, 'status', {})).model.isBundled).toBe(true);
  });

  it("leaves a newer version's database alone, and still marks and exports", async () => {
    await ask(rig.session, 'feedback', knowing('a', 'nonce@security'));
    await rig.session.inside.evaluate(
      'new Promise((done) => (indexedDB.open("termlight", 99).onsuccess = ({ target }) => done(target.result.close())))',
    );
    expect(await ask(rig.session, 'status', {})).toMatchObject({ storageProblem: 'newer' });
    expect(await marks()).toContain('eBPF');
    expect(await storedEvents(rig.session)).toMatchObject([{ id: 'a' }]);
  });
});
