import './results-table.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt, errorMessageOf } from '../../../model/input-error.ts';
import { bringIntoView } from '../../../platform/dom.ts';
import { IconButton, Row, Table } from '../../../shell/frames/controls.tsx';
import { askFirst } from '../../../shell/frames/frame.tsx';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { ForScreenReader } from '../../../shell/widgets/elements.tsx';
import type { LessonSnapshot, TableCommands } from '../commands.ts';
import { fits, type Rule, readRule, writeValue } from '../rule.ts';
import { groupsKey, resultId } from '../saved.ts';
import { groupsInWords, type TableRow } from '../table.ts';

/** The props of every part of a table. */
export interface TableProps extends ViewProps<LessonSnapshot> {
  readonly commands: TableCommands;
  readonly rows: readonly TableRow[];
  readonly showsSteps: boolean;
  /** Called when the river is about to show something, for a frame that covers it. */
  revealRiver?(): void;
}

/** The columns that the screen and the printed page share. */
export function headsOf(showsSteps: boolean): string[] {
  return ['Left', 'Right', 'Prediction', ...(showsSteps ? ['Steps', 'Jumps'] : []), 'Total', 'Difference'];
}

/** One row for each pair of groups. That of the groups on show is marked, and kept in view. */
export function ResultsTable(props: TableProps): VNode {
  const { snapshot, rows, showsSteps } = props;
  const [fault, setFault] = useState<string>();
  const shownRow = useRef<HTMLTableRowElement>(null);
  // Each typed total also scrolls into view when it appears. This effect runs after that, so the marked row wins.
  useLayoutEffect(() => bringIntoView(shownRow.current), [groupsKey(snapshot.start)]);
  const rule = attempt(() => readRule(snapshot.details.notes.rule ?? ''));
  const heads = [
    ...headsOf(showsSteps),
    ...(rule ? ['My rule'] : []),
    <ForScreenReader key="actions">Actions</ForScreenReader>,
  ];
  return (
    <div class="results-room">
      <div class="results-table">
        <Table name="Results" heads={heads}>
          {rows.map((row) => {
            const isShown = groupsKey(row) === groupsKey(snapshot.start);
            const cells = [
              row.left,
              row.right,
              <Prediction key="prediction" row={row} commands={props.commands} setFault={setFault} />,
              ...(showsSteps ? [row.win?.steps, row.win?.jumps] : []),
              <Totals key="totals" {...props} row={row} />,
              row.difference === undefined
                ? ''
                : `${row.difference < 0 ? '' : '+'}${writeValue(row.difference)}`,
              ...(rule ? [ruleCell(rule, row)] : []),
              <Actions key="actions" {...props} row={row} />,
            ];
            return (
              <Row
                key={groupsKey(row)}
                cells={cells}
                aria-current={isShown || undefined}
                ref={isShown ? shownRow : undefined}
              />
            );
          })}
        </Table>
      </div>
      <div class="news">{fault && <p role="alert">{fault}</p>}</div>
    </div>
  );
}

interface PredictionProps {
  readonly row: TableRow;
  readonly commands: TableCommands;
  setFault(fault: string | undefined): void;
}

/**
 * A number is saved as it is typed, and a blank only once the field is left so. "24.5" passes through "24" on its
 * way, so text that is refused brings back the prediction from before the typing began.
 */
function Prediction({ row, commands, setFault }: PredictionProps): VNode {
  const [typing, setTyping] = useState<{ text: string; before: string }>();
  const saved = `${row.prediction ?? ''}`;
  const type = (text: string): void => {
    const before = typing?.before ?? saved;
    const fault = text.trim() === '' ? undefined : errorMessageOf(() => commands.predict(row, text));
    if (fault && saved !== before) commands.predict(row, before);
    setTyping({ text, before });
    setFault(fault);
  };
  const leave = (): void => {
    if (typing?.text.trim() === '') commands.predict(row, '');
    setTyping(undefined);
  };
  return (
    <>
      {row.otherPredictions.length > 0 && (
        <span class="quiet">{`${row.otherPredictions.toReversed().join(', ')}, then `}</span>
      )}
      <input
        aria-label={`Prediction for ${groupsInWords(row)}`}
        inputMode="numeric"
        autocomplete="off"
        value={typing?.text ?? saved}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && leave()}
        onBlur={leave}
      />
    </>
  );
}

/** The win's total, and each that was typed in. Pressing one of those offers to remove it. */
function Totals({ page, commands, row }: TableProps & { row: TableRow }): VNode {
  const { win, typed, total } = row;
  return (
    <>
      {win && <strong>{total}</strong>}
      {win?.hinted && <span class="quiet"> hints</span>}
      {typed.map((result, index) => {
        const name = `${result.typedTotal} typed for ${groupsInWords(row)}`;
        const remove = (): void =>
          askFirst(page, {
            title: 'Remove result',
            warning: `Remove the ${name}?`,
            verb: 'Remove',
            confirm: () => commands.removeResult(result),
          });
        return (
          <button
            key={resultId(result)}
            ref={bringIntoView}
            type="button"
            class="typed"
            aria-label={name}
            title="Remove"
            onClick={remove}
          >
            {(win || index > 0) && ', '}
            {result.typedTotal} <span class="quiet">typed</span>
          </button>
        );
      })}
    </>
  );
}

function ruleCell(rule: Rule, row: TableRow): ComponentChildren {
  const value = rule.valueFor(row);
  if (value === undefined || row.total === undefined) return '';
  return fits(value, row.total) ? (
    <span class="fits">{writeValue(value)} ✓</span>
  ) : (
    <span class="misses">{writeValue(value)} ✗</span>
  );
}

/** Only a teacher removes rows. A pupil has no typed results, so a replay shows only a win of their own. */
function Actions({ page, snapshot, commands, row, revealRiver }: TableProps & { row: TableRow }): VNode {
  const groups = groupsInWords(row);
  const named = (name: string): { 'aria-label': string; title: string } => ({
    'aria-label': name,
    title: name,
  });
  const hasResult = row.win !== undefined || row.typed.length > 0;
  const replay = (): void => {
    revealRiver?.();
    commands.replay(row);
  };
  const remove = (): void =>
    askFirst(page, {
      title: 'Remove row',
      warning: `Remove the results and the prediction for ${groups}?`,
      verb: 'Remove',
      confirm: () => commands.removeRow(row),
    });
  return (
    <div class="row-actions">
      {hasResult && <IconButton kind="replay" {...named(`Replay ${groups}`)} onClick={replay} />}
      {hasResult && !snapshot.details.pupil && (
        <IconButton kind="delete" {...named(`Remove ${groups}`)} onClick={remove} />
      )}
    </div>
  );
}
