export interface Result {
  what: string;
  unit: 'ms' | 'kB' | 'MB' | 'frames';
  ours: number;
  yardstick: number;
  /** What the yardstick is. */
  against: string;
  /** The bound on ours ÷ yardstick, or with `faster` the least that yardstick ÷ ours may be. */
  target?: { atMost: number } | { atLeast: number } | { faster: number };
  note?: string;
}

const figure = (value: number): string => value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2);

function judge({ ours, yardstick, target }: Result): [ratio: string, target: string, verdict: string] {
  const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');
  const ratio = yardstick > 0 ? `${figure(ours / yardstick)}×` : '';
  if (!target) return [ratio, '', ''];
  if ('atMost' in target) return [ratio, `≤ ${target.atMost}×`, verdict(ours <= target.atMost * yardstick)];
  if ('atLeast' in target)
    return [ratio, `≥ ${target.atLeast}×`, verdict(ours >= target.atLeast * yardstick)];
  return [
    `${figure(yardstick / ours)}× as fast`,
    `≥ ${target.faster}×`,
    verdict(yardstick >= target.faster * ours),
  ];
}

const WIDTHS = [54, 11, 40, 14, 7, 6];
const line = (cells: string[]): string =>
  cells
    .map((cell, column) => cell.padEnd(WIDTHS[column] ?? 0))
    .join(' ')
    .trimEnd();

export const HEADER = line(['', 'Termlight', 'Yardstick', 'Ratio', 'Target']);

export function resultLine(result: Result): string {
  const { what, unit, ours, yardstick, against, note = '' } = result;
  return line([
    what,
    `${figure(ours)} ${unit}`,
    `${figure(yardstick)} ${unit}, ${against}`,
    ...judge(result),
    note,
  ]);
}
