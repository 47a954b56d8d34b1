import { picture, svg } from './svg.ts';

export interface ChartPoint {
  readonly x: number;
  readonly y: number;
  readonly isHollow?: boolean;
}

export interface Chart {
  readonly description: string;
  readonly xTitle: string;
  readonly yTitle: string;
  readonly points: readonly ChartPoint[];
  readonly line: readonly ChartPoint[];
}

const [WIDTH, HEIGHT] = [320, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 12, 22, 36];

/** Round numbers from 0 to at least `most`. */
function ticksTo(most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => most / size <= 5) ?? power;
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

/** A small plot whose axes start at 0. */
export function chart({ description, xTitle, yTitle, points, line }: Chart): SVGElement {
  const [xTicks, yTicks] = (['x', 'y'] as const).map((axis) =>
    ticksTo([...points, ...line].reduce((most, point) => Math.max(most, point[axis]), 3)),
  );
  const across = (x: number): number => LEFT + (x / Math.max(...xTicks)) * (WIDTH - LEFT - RIGHT);
  const up = (y: number): number => HEIGHT - BOTTOM - (y / Math.max(...yTicks)) * (HEIGHT - TOP - BOTTOM);
  const label = (text: string | number, x: number, y: number, anchor: string): SVGElement =>
    svg('text', { x, y, 'text-anchor': anchor }, String(text));

  const made = picture(WIDTH, HEIGHT, 'chart', description);
  made.append(
    ...yTicks.map((y) => svg('line', { x1: LEFT, x2: WIDTH - RIGHT, y1: up(y), y2: up(y) })),
    ...yTicks.map((y) => label(y, LEFT - 6, up(y) + 4, 'end')),
    ...xTicks.map((x) => label(x, across(x), HEIGHT - BOTTOM + 15, 'middle')),
    label(yTitle, 6, 13, 'start'),
    label(xTitle, (LEFT + WIDTH - RIGHT) / 2, HEIGHT - 5, 'middle'),
    svg('polyline', { points: line.map(({ x, y }) => `${across(x)},${up(y)}`).join(' ') }),
    ...points.map(({ x, y, isHollow }) =>
      svg('circle', { cx: across(x), cy: up(y), r: 3, class: isHollow ? 'hollow' : '' }),
    ),
  );
  return made;
}
