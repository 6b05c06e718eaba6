import { interleave, type Bench } from '../measure.ts';
import type { Result } from '../result.ts';
import { Rig, settle, timeOf } from '../rig.ts';
import { articleHtml } from '../texts.ts';

const CLICKS = [
  { kind: 'an instant click, from the press', heldMs: 0, from: 'press' },
  { kind: 'a click of 80 ms, from the release', heldMs: 80, from: 'release' },
];

export async function* card({ texts, site, rounds, browsers }: Bench): AsyncGenerator<Result> {
  const url = site.serve(articleHtml(texts.words(2000)));
  for (const name of browsers) {
    await using termlight = await Rig.start(name, 'probed');
    await using empty = await Rig.start(name, 'empty');
    const clickToCard = async (rig: Rig, heldMs: number, from: string): Promise<number> => {
      await using page = await rig.newTab();
      await page.goto(url);
      const rect =
        rig === termlight ? (await rig.marks(page))[0].rect : { x: 50, y: 50, width: 0, height: 0 };
      const scrolled = Number(await page.evaluate(`scrollTo(0, ${rect.y - 200}), scrollY`));
      await settle();
      await page.mouse.click(rect.x + rect.width / 2, rect.y + rect.height / 2 - scrolled, { delay: heldMs });
      return (await timeOf(page, 'card')) - (await timeOf(page, from));
    };
    for (const { kind, heldMs, from } of CLICKS) {
      const runs = [termlight, empty].map((rig) => () => clickToCard(rig, heldMs, from));
      const [ours, yardstick] = await interleave(rounds, runs);
      const what = `Card, ${kind}, ${name}`;
      yield { what, unit: 'ms', ours, yardstick, against: "an empty frame's load", target: { atMost: 1.5 } };
    }
  }
}
