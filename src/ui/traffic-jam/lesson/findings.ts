import { movesToCross } from '../../../model/traffic-jam/crossing.ts';
import type { LessonRow } from '../../../play/traffic-jam/lesson.ts';
import { element, times } from '../../dom.ts';
import { chart } from '../../frames/chart.ts';
import { paragraph, table } from '../../frames/controls.ts';

/** The last column is there only once a win has needed hints. */
export function tableOf(rows: readonly LessonRow[]): HTMLElement {
  const width = rows.some((row) => row.hinted) ? 7 : 6;
  const cellsOf = ({ left, right, prediction, steps, jumps, hinted }: LessonRow): string[] =>
    [left, right, prediction ?? '–', steps, jumps, steps + jumps, hinted ? 'hints' : '–']
      .slice(0, width)
      .map(String);
  const heads = ['Left', 'Right', 'Prediction', 'Steps', 'Jumps', 'Total', 'With'];
  return table('Results', heads.slice(0, width), rows.map(cellsOf));
}

export function plot(rows: readonly LessonRow[], withFormula: boolean): SVGElement {
  const points = rows.map(({ left, right, steps, jumps }) => ({
    x: (left + right) / 2,
    y: steps + jumps,
    isHollow: left !== right,
  }));
  const largest = Math.max(...points.map(({ x }) => x));
  const curve = times(largest * 4 + 1, (quarter) => quarter / 4).map((x) => ({
    x,
    y: movesToCross({ left: x, right: x }),
  }));
  return chart({
    description: `Total against group size: ${points.map(({ x, y }) => `${y} for ${x}`).join(', ')}`,
    xTitle: `Group size${points.some((point) => point.isHollow) ? ' (hollow: mean of unequal groups)' : ''}`,
    yTitle: 'Total',
    points,
    line: withFormula ? curve : [],
  });
}

export function formula(): HTMLElement[] {
  const line = (equation: string, reason: string): HTMLElement =>
    paragraph(element('strong', {}, equation), element('br'), reason);
  return [
    paragraph('With a people on the left and b on the right:'),
    line('Jumps = a × b', 'Everybody must pass everybody in the other group, and only a jump does that.'),
    line(
      'Steps = a + b',
      'Each goes one rock further than the other group is long: 2ab + a + b rocks in all. Jumps cover 2ab, and steps the rest.',
    ),
    line('Total = a × b + a + b', 'For n a side, that is n × (n + 2).'),
  ];
}
