import './results-table.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { movesToCross } from '../../../model/traffic-jam/crossing.ts';
import type { Groups } from '../../../model/traffic-jam/traffic-jam.ts';
import { bringIntoView, times } from '../../../platform/dom.ts';
import { Chart } from '../../../shell/frames/chart.tsx';
import { IconButton, Note, Row, Table } from '../../../shell/frames/controls.tsx';
import { askFirst } from '../../../shell/frames/frame.tsx';
import { askForNumbers } from '../../../shell/frames/number-frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Unseen } from '../../../shell/widgets/elements.tsx';
import { predictRow, removeRow, replayRow } from '../commands.ts';
import { isTyped, type LessonRow, plottedRows, rowId, totalOf } from '../table.ts';

const BUTTONS_IN_A_ROW = 3;

interface Rows {
  readonly rows: readonly LessonRow[];
}

export function groupsInWords({ left, right }: Groups): string {
  return `${left} and ${right}`;
}

/** The class's results. In each row, the prediction can be changed, the win replayed, and the row removed. */
export function ResultsTable({ page, rows, showsSteps }: Rows & { page: Page; showsSteps: boolean }): VNode {
  const ref = useFocusGroup(rows.map(rowId).join(), { columns: BUTTONS_IN_A_ROW });
  // The class should see the row that it has just earned.
  const [openedAt] = useState(rows.at(-1)?.at ?? 0);
  const newest = rows.findLast(({ at }) => at > openedAt);
  const actions = <Unseen key="actions">Notes and actions</Unseen>;
  return (
    <div class="results-table" tabIndex={-1} ref={ref}>
      <Table
        name="Results"
        heads={['Left', 'Right', 'Prediction', ...(showsSteps ? ['Steps', 'Jumps'] : []), 'Total', actions]}
      >
        {rows.map((row) => (
          <Row
            key={rowId(row)}
            cells={cellsOf(page, row, showsSteps)}
            class={row === newest ? 'newest' : undefined}
            ref={row === newest ? bringIntoView : undefined}
          />
        ))}
      </Table>
      {rows.length === 0 && <Note>Each win from the line-up adds a row.</Note>}
    </div>
  );
}

function cellsOf(page: Page, row: LessonRow, showsSteps: boolean): ComponentChildren[] {
  const { controller } = page;
  const groups = groupsInWords(row);
  const named = (name: string): { 'aria-label': string; title: string } => ({
    'aria-label': name,
    title: name,
  });
  const askForPrediction = (): void =>
    askForNumbers(page, {
      title: `Prediction for ${groups}`,
      question: 'How many moves did the class expect? Leave it blank for none.',
      fields: { Moves: row.prediction ?? '' },
      verb: 'Save',
      accept: (total) => predictRow(controller, row, total),
    });
  const warning = `Remove this result for ${groups} from the table?`;
  const remove = (): void =>
    askFirst(page, {
      title: 'Remove row',
      warning,
      verb: 'Remove',
      confirm: () => removeRow(controller, row),
    });
  const steps = isTyped(row) ? ['–', '–'] : [row.steps, row.jumps];
  return [
    row.left,
    row.right,
    <button
      key="prediction"
      type="button"
      {...named(`${row.prediction ?? 'Nothing'} predicted for ${groups}`)}
      onClick={askForPrediction}
    >
      {row.prediction ?? '–'}
    </button>,
    ...(showsSteps ? steps : []),
    totalOf(row),
    <div key="actions" class="row-actions">
      {isTyped(row) ? 'typed' : row.hinted && 'hints'}
      <IconButton kind="replay" {...named(`Replay ${groups}`)} onClick={() => replayRow(controller, row)} />
      <IconButton kind="delete" {...named(`Remove ${groups}`)} onClick={remove} />
    </div>,
  ];
}

export function Plot({ rows, showsFormula }: Rows & { showsFormula: boolean }): VNode {
  const points = plottedRows(rows).map((row) => ({ x: row.left, y: totalOf(row), isHollow: isTyped(row) }));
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
