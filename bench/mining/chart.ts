import { writeFileSync } from 'node:fs';

export interface Panel {
  title: string;
  xs: number[];
  /** Each line's values, from 0 to 1. */
  lines: Record<string, number[]>;
}

const [WIDTH, HEIGHT, LEFT, TOP, STEP] = [220, 170, 40, 56, 270];
/** Okabe and Ito's colours, which the colour-blind can tell apart. */
const COLOURS = ['#000', '#999', '#e69f00', '#56b4e9', '#009e73', '#d55e00', '#cc79a7'];

const label = (x: number, y: number, text: string | number, anchor = 'middle'): string =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;

/** Line charts side by side, under one legend. */
export function writeChart(path: string, axis: string, panels: Panel[]): void {
  const names = Object.keys(panels[0].lines);
  const legend = names.map((name, index) => {
    const x = LEFT + index * 100;
    return `<path d="M${x} 14h18" stroke="${COLOURS[index]}" stroke-width="3"/>${label(x + 23, 18, name, 'start')}`;
  });
  const size = `0 0 ${Math.max(panels.length * STEP + 10, LEFT + names.length * 100)} ${TOP + HEIGHT + 42}`;
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${size}" font-family="sans-serif" font-size="12">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...legend,
    ...panels.map(
      (panel, index) =>
        `<g transform="translate(${LEFT + index * STEP} ${TOP})">${drawPanel(panel, axis)}</g>`,
    ),
    '</svg>\n',
  ];
  writeFileSync(path, parts.join('\n'));
}

function drawPanel({ title, xs, lines }: Panel, axis: string): string {
  const x = (index: number): number => Math.round((index / (xs.length - 1)) * WIDTH);
  const y = (value: number): number => Math.round(10 * HEIGHT * (1 - value)) / 10;
  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (value) => `<path d="M0 ${y(value)}h${WIDTH}" stroke="#ddd"/>${label(-5, y(value) + 4, value, 'end')}`,
  );
  const ticks = xs.map((value, index) =>
    xs.length < 6 || index % 2 ? label(x(index), HEIGHT + 16, value) : '',
  );
  const curves = Object.values(lines).map((values, line) => {
    const points = values.map((value, index) => `${x(index)},${y(value)}`).join(' ');
    return `<polyline points="${points}" fill="none" stroke="${COLOURS[line]}" stroke-width="${line ? 1.5 : 2.5}"/>`;
  });
  return [
    label(WIDTH / 2, -12, title),
    label(WIDTH / 2, HEIGHT + 34, axis),
    ...grid,
    ...ticks,
    ...curves.reverse(),
  ].join('\n');
}
