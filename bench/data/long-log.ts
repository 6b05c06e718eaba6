import { ask, knowing } from '../../e2e/data/support/worker.ts';
import type { Tab } from '../../e2e/support/session.ts';
import { startSite, type Site } from '../../e2e/support/site.ts';
import { writeExport } from '../../src/reader/export-file.ts';
import { plainSection } from '../../src/text/section.ts';
import { interleave, timed } from '../speed/measure.ts';
import { readerEvents } from '../speed/reader-events.ts';
import type { Result } from '../speed/result.ts';
import { Rig } from '../speed/rig.ts';
import { articleHtml, readTexts } from '../speed/texts.ts';

const EVENTS = 100_000;
const ROUNDS = 15;
const texts = readTexts();

/** A reader with a long log, beside a new one. */
export async function* longLog(): AsyncGenerator<Result> {
  const site = await startSite();
  await using veteran = await Rig.start('chromium', 'probed');
  await using newcomer = await Rig.start('chromium', 'probed');
  yield* screenTimes(veteran, site);

  const article = site.serve(articleHtml(texts.words(2000)));
  const runs = [veteran, newcomer].map((rig) => () => rig.coldFirstMark(article));
  const [ours, yardstick] = await interleave(ROUNDS, runs);
  const what = `First mark with ${EVENTS.toLocaleString('en')} events, worker stopped`;
  yield { what, unit: 'ms', ours, yardstick, against: 'with none', target: { atMost: 1.2 } };
  site.close();
}

async function* screenTimes(rig: Rig, site: Site): AsyncGenerator<Result> {
  await using page = await rig.inside();
  const screen = { inside: page as unknown as Tab };
  const file = site.serve(writeExport(readerEvents(texts.words(200_000), EVENTS)));
  const url = await screen.inside.evaluate<string>(
    `fetch('${file}').then((file) => file.blob()).then(URL.createObjectURL)`,
  );
  const section = plainSection(texts.words(2000));
  const label = timed(() => ask(screen, 'label', { section, index: 0, carry: null }));
  const [yardstick] = await interleave(ROUNDS, [label]);
  const row = (what: string, ours: number): Result => ({
    what,
    unit: 'ms',
    ours,
    yardstick,
    against: 'labelling 2,000 words',
  });

  const list = { list: 'opened', query: '', offset: 0, limit: 50 } as const;
  yield row('Import', await timed(() => ask(screen, 'import', { url }))());
  yield row('A list, at first', await timed(() => ask(screen, 'entries', list))());
  yield row('A search in it', await timed(() => ask(screen, 'entries', { ...list, query: 'ker' }))());
  const [{ key }] = (await ask(screen, 'entries', list)).entries;
  yield row('Deleting a row', await timed(() => ask(screen, 'forget', { list: 'opened', keys: [key] }))());

  /** `profile` makes the worker do all that it owes. */
  const slowestLabelDuringUpkeep = async (): Promise<number> => {
    let [slowest, isDone] = [0, false];
    void ask(screen, 'profile', {}).finally(() => (isDone = true));
    while (!isDone) slowest = Math.max(slowest, await label());
    return slowest;
  };
  yield row('The slowest labelling during the rebuild', await slowestLabelDuringUpkeep());
  yield row('Storing an event', await timed(() => ask(screen, 'feedback', knowing('one more')))());
  yield row('The slowest labelling during a refit', await slowestLabelDuringUpkeep());
}
