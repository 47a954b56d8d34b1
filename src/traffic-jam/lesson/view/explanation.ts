import { movesToCross } from '../../../model/traffic-jam/crossing.ts';
import { block, element, times } from '../../../platform/dom.ts';
import { chart } from '../../../shell/frames/chart.ts';
import { paragraph } from '../../../shell/frames/controls.ts';
import type { LessonRow } from '../table.ts';
import { isTyped, plottedRows, totalOf } from '../table.ts';

export function plot(rows: readonly LessonRow[], withFormula: boolean): SVGElement {
  const points = plottedRows(rows).map((row) => ({ x: row.left, y: totalOf(row), isHollow: isTyped(row) }));
  const largest = Math.max(3, ...points.map(({ x }) => x));
  const curve = times(largest * 4 + 1, (quarter) => quarter / 4).map((x) => ({
    x,
    y: movesToCross({ left: x, right: x }),
  }));
  const plotted = points.map(({ x, y }) => `${y} for ${x}`).join(', ');
  return chart({
    description: `Total against the size of equal groups: ${plotted || 'none yet'}`,
    xTitle: 'People a side, in equal groups',
    yTitle: points.some((point) => point.isHollow) ? 'Total (hollow: typed in)' : 'Total',
    points,
    line: withFormula ? curve : [],
  });
}

export function formula(): HTMLElement {
  const part = (equation: string, reason: string): HTMLElement =>
    paragraph(element('strong', {}, equation), element('span', { className: 'reason' }, reason));
  return block(
    'formula',
    element('p', { className: 'total' }, 'Total = ', element('span', {}, 'a × b + a + b')),
    part('Jumps = a × b', 'Each of the a on the left must pass each of the b on the right.'),
    part('Steps = a + b', 'They go 2ab + a + b rocks in all, and the jumps cover 2ab.'),
    element('p', { className: 'key' }, 'a left, b right'),
  );
}
