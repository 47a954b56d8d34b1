import './chart.css';
import type { ComponentProps, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { times } from '../../platform/dom.ts';
import { Drawing } from './controls.tsx';

interface ChartPoint {
  readonly x: number;
  readonly y: number;
  readonly isHollow?: boolean;
}

export interface ChartProps {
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

const WIDTH = 320;
const LEFT = 36;
const RIGHT = 20;
const TOP = 22;

/** A small plot. */
export function Chart(chart: ChartProps): VNode {
  const { description, xTitle, yTitle, points, line, isLow } = chart;
  const [height, floor] = isLow ? [96, 76] : [170, 134];
  const xTicks = ticksOn('x', chart);
  const yTicks = ticksOn('y', chart);
  const across = scaleOf(xTicks, LEFT, WIDTH - RIGHT);
  const up = scaleOf(yTicks, floor, TOP);
  const label = (text: string | number, x: number, y: number, anchor: 'start' | 'middle' | 'end'): VNode => (
    <text x={x} y={y} text-anchor={anchor}>
      {text}
    </text>
  );
  return (
    <Drawing width={WIDTH} height={height} class="chart" description={description}>
      {yTicks.map((y) => (
        <line key={y} x1={LEFT} x2={WIDTH - RIGHT} y1={up(y)} y2={up(y)} />
      ))}
      {yTicks.map((y) => label(y, LEFT - 6, up(y) + 4, 'end'))}
      {xTicks.map((x) => label(x, across(x), floor + 15, 'middle'))}
      {label(yTitle, 6, 13, 'start')}
      {isLow
        ? label(xTitle, WIDTH - 6, 13, 'end')
        : label(xTitle, (LEFT + WIDTH - RIGHT) / 2, height - 5, 'middle')}
      <polyline points={line.map(({ x, y }) => `${across(x)},${up(y)}`).join(' ')} />
      {points.map(({ x, y, isHollow }, index) => (
        <circle
          key={index}
          cx={across(x)}
          cy={up(y)}
          r={points.length > 50 ? 1 : 3}
          class={isHollow ? 'hollow' : ''}
        />
      ))}
    </Drawing>
  );
}

/** A chart with a slider lying over it, whose handle is an upright line and whose value is an x. */
export function ChartSlider({
  chart,
  ...input
}: Pick<ComponentProps<'input'>, 'ref' | 'onInput' | 'aria-label' | 'aria-valuetext'> & {
  readonly chart: ChartProps;
}): VNode {
  const [picture, ticks] = useMemo(
    () => [<Chart key="chart" {...chart} />, ticksOn('x', chart)] as const,
    [chart],
  );
  const style = { '--left': `${(100 * LEFT) / WIDTH}%`, '--right': `${(100 * RIGHT) / WIDTH}%` };
  return (
    <div class="chart-slider">
      {picture}
      <input type="range" min={ticks[0]} max={ticks.at(-1)} step="any" style={style} {...input} />
    </div>
  );
}

/** A few round whole numbers that enclose the values on one axis. */
function ticksOn(axis: 'x' | 'y', { points, line, isFitted, isLow }: ChartProps): number[] {
  const values = [...points, ...line].map((point) => point[axis]);
  const least = isFitted ? values.reduce((found, value) => Math.min(found, value)) : 0;
  const most = values.reduce((found, value) => Math.max(found, value), least + (isFitted ? 1 : 3));
  const rough = (most - least) / (isLow ? { x: 8, y: 3 }[axis] : 5);
  const power = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough) ?? power;
  const first = Math.floor(least / step);
  return times(Math.ceil(most / step) - first + 1, (index) => (first + index) * step);
}

function scaleOf(ticks: readonly number[], from: number, to: number): (value: number) => number {
  return (value) => from + ((value - ticks[0]) / (Math.max(...ticks) - ticks[0])) * (to - from);
}
