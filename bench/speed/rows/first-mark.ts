import { interleave, type Bench } from '../measure.ts';
import type { Result } from '../result.ts';
import { Rig } from '../rig.ts';
import { articleHtml } from '../texts.ts';

export async function* firstMark({ texts, site, rounds, browsers }: Bench): AsyncGenerator<Result> {
  const [short, long] = [2000, 50_000].map((size) => site.serve(articleHtml(texts.words(size))));
  for (const name of browsers) {
    await using termlight = await Rig.start(name, 'probed');
    await using empty = await Rig.start(name, 'empty');
    const runs = [termlight, empty].flatMap((rig) =>
      [short, long].map((url) => () => rig.coldFirstMark(url)),
    );
    const [onShort, onLong, floor, longFloor] = await interleave(rounds, runs);
    const common = { unit: 'ms', target: { atMost: 1.5 } } as const;
    yield {
      ...common,
      what: `First mark, 2,000 words, worker stopped, ${name}`,
      ours: onShort,
      yardstick: floor,
      against: 'an empty round trip',
    };
    yield {
      ...common,
      what: `First mark, 50,000 words, worker stopped, ${name}`,
      ours: onLong,
      yardstick: onShort,
      against: 'on 2,000 words',
      note: `an empty round trip there: ${longFloor.toFixed(0)} ms`,
    };
  }
}
