import './chart.css';
import { block, element } from '../../platform/dom.ts';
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
  /** Whether the axes start near the smallest values, rather than at 0. */
  readonly isFitted?: boolean;
  /** A strip half as high, with fewer ticks, to go beside a board. */
  readonly isLow?: boolean;
}

/** A chart with a slider lying over it, whose handle is an upright line and whose value is an x. */
export interface ChartSlider {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement;
}

const WIDTH = 320;
const [LEFT, RIGHT, TOP] = [36, 20, 22];

/** Round whole numbers that enclose the values, in about `steps` steps. */
function ticksFor(values: readonly number[], isFitted: boolean, steps: number): number[] {
  const least = isFitted ? values.reduce((found, value) => Math.min(found, value)) : 0;
  const most = values.reduce((found, value) => Math.max(found, value), least + (isFitted ? 1 : 3));
  const rough = (most - least) / steps;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough) ?? power;
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

function scaleOf(ticks: readonly number[], from: number, to: number): (value: number) => number {
  return (value) => from + ((value - ticks[0]) / (Math.max(...ticks) - ticks[0])) * (to - from);
}

function plot(content: Chart): { made: SVGElement; xTicks: number[] } {
  const { description, xTitle, yTitle, points, line, isFitted = false, isLow } = content;
  const [height, floor] = isLow ? [96, 76] : [170, 134];
  const valuesOn = (axis: 'x' | 'y'): number[] => [...points, ...line].map((point) => point[axis]);
  const xTicks = ticksFor(valuesOn('x'), isFitted, isLow ? 8 : 5);
  const yTicks = ticksFor(valuesOn('y'), isFitted, isLow ? 3 : 5);
  const [across, up] = [scaleOf(xTicks, LEFT, WIDTH - RIGHT), scaleOf(yTicks, floor, TOP)];
  const label = (text: string | number, x: number, y: number, anchor: string): SVGElement =>
    svg('text', { x, y, 'text-anchor': anchor }, String(text));
  const radius = points.length > 50 ? 1 : 3;

  const made = picture(WIDTH, height, 'chart', description);
  made.append(
    ...yTicks.map((y) => svg('line', { x1: LEFT, x2: WIDTH - RIGHT, y1: up(y), y2: up(y) })),
    ...yTicks.map((y) => label(y, LEFT - 6, up(y) + 4, 'end')),
    ...xTicks.map((x) => label(x, across(x), floor + 15, 'middle')),
    label(yTitle, 6, 13, 'start'),
    isLow
      ? label(xTitle, WIDTH - 6, 13, 'end')
      : label(xTitle, (LEFT + WIDTH - RIGHT) / 2, height - 5, 'middle'),
    svg('polyline', { points: line.map(({ x, y }) => `${across(x)},${up(y)}`).join(' ') }),
    ...points.map(({ x, y, isHollow }) =>
      svg('circle', { cx: across(x), cy: up(y), r: radius, class: isHollow ? 'hollow' : '' }),
    ),
  );
  return { made, xTicks };
}

/** A small plot. */
export function chart(content: Chart): SVGElement {
  return plot(content).made;
}

export function chartSlider(name: string, content: Chart): ChartSlider {
  const { made, xTicks } = plot(content);
  const [min, max] = [xTicks[0], xTicks.at(-1)].map(String);
  const input = element('input', { type: 'range', min, max, step: 'any', ariaLabel: name });
  input.style.setProperty('--left', `${(100 * LEFT) / WIDTH}%`);
  input.style.setProperty('--right', `${(100 * RIGHT) / WIDTH}%`);
  return { element: block('chart-slider', made, input), input };
}
