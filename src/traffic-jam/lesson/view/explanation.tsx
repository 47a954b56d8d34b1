import type { VNode } from 'preact';
import { movesToCross } from '../../../model/traffic-jam/solution.ts';
import { bringIntoView, times } from '../../../platform/dom.ts';
import { Chart } from '../../../shell/frames/chart.tsx';
import { isTyped } from '../saved.ts';
import { type TableRow, totalOf } from '../table.ts';

/** The totals of equal groups. Unequal ones have no one size: at their mean, 3 and 5 would pass for 4 and 4. */
export function Plot({ rows, showsFormula }: { rows: readonly TableRow[]; showsFormula: boolean }): VNode {
  const points = rows
    .flatMap(({ left, right, win, typed }) => (left === right ? [...(win ? [win] : []), ...typed] : []))
    .map((result) => ({ x: result.left, y: totalOf(result), isHollow: isTyped(result) }));
  const largest = Math.max(3, ...points.map(({ x }) => x));
  const curve = times(largest * 4 + 1, (quarter) => quarter / 4).map((x) => ({
    x,
    y: movesToCross({ left: x, right: x }),
  }));
  return (
    <Chart
      description={`Total against the size of equal groups: ${points.map(({ x, y }) => `${y} for ${x}`).join(', ') || 'none yet'}`}
      xTitle="People a side, in equal groups"
      yTitle={points.some((point) => point.isHollow) ? 'Total (hollow: typed in)' : 'Total'}
      points={points}
      line={showsFormula ? curve : []}
    />
  );
}

export function Formula(): VNode {
  return (
    <div class="formula" ref={bringIntoView}>
      <p class="total">
        Total = <span>a × b + a + b</span>
      </p>
      <p>
        <strong>Jumps = a × b</strong>
        <span class="reason">Each of the a on the left must pass each of the b on the right.</span>
      </p>
      <p>
        <strong>Steps = a + b</strong>
        <span class="reason">They go 2ab + a + b rocks in all, and the jumps cover 2ab.</span>
      </p>
      <p class="key">a left, b right</p>
    </div>
  );
}
