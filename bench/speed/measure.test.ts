import { expect, it } from 'vitest';
import { interleave } from './measure.ts';
import { resultLine, type Result } from './result.ts';
import { scriptTime } from './trace.ts';

it('rotates the runs, and gives the median of each', async () => {
  const clock = [10, 1, 2, 900, 30, 3];
  expect(await interleave(3, [() => clock.shift()!, () => clock.shift()!])).toEqual([30, 2]);
});

it.each([
  [{ atMost: 0.25 }, /0\.25× +≤ 0\.25× +met/],
  [{ atMost: 0.2 }, /MISSED/],
  [{ atLeast: 0.95 }, /MISSED/],
  [{ faster: 4 }, /4\.00× as fast +≥ 4× +met/],
  [{ faster: 5 }, /MISSED/],
])('judges 1 against 4 by %o', (target, expected) => {
  const result: Result = { what: '', unit: 'ms', ours: 1, yardstick: 4, against: '', target };
  expect(resultLine(result)).toMatch(expected);
});

it('counts nested script once, and sets apart the layout that it forces', () => {
  const span = (name: string, start: number, length: number) => ({
    name,
    ts: start * 1000,
    dur: length * 1000,
  });
  const events = [
    ...[span('FunctionCall', 0, 10), span('RunMicrotasks', 2, 7), span('Layout', 3, 4)],
    ...[span('Layout', 20, 50), span('EvaluateScript', 80, 3)],
  ];
  expect(scriptTime(events)).toEqual({ script: 9, loading: 3, layout: 4, longest: 10 });
});

it("counts processor time, and leaves out the browser's error pages", () => {
  const events = [
    { name: 'FunctionCall', ts: 0, dur: 9000, tdur: 2000 },
    {
      name: 'EvaluateScript',
      ts: 10_000,
      dur: 20_000,
      args: { data: { url: 'chrome-error://chromewebdata/' } },
    },
  ];
  expect(scriptTime(events)).toEqual({ script: 2, loading: 0, layout: 0, longest: 9 });
});
