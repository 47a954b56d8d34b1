import type { Groups } from '../../model/traffic-jam/traffic-jam.ts';
import { groupsKey, isTyped, type Notes, type Result, type TypedResult, type Win } from './saved.ts';

/** All that is known about one pair of groups. */
export interface TableRow extends Groups {
  readonly prediction?: number;
  /** An earlier release kept a prediction with each win. These are the ones that differ from `prediction`. */
  readonly otherPredictions: readonly number[];
  /** The latest win without hints, or else the latest. Every win with the same groups has the same total. */
  readonly win?: Win;
  readonly typed: readonly TypedResult[];
  /** That of the win, or else the one on which all typed results agree. */
  readonly total?: number;
  /** For equal groups: the total, less that of the next smaller equal groups in the table. */
  readonly difference?: number;
}

/** One row for each pair of groups that has anything noted, and for those on show, in order of size. */
export function rowsOf(notes: Notes, shown?: Groups): TableRow[] {
  const keys = new Set(
    [...notes.rows, ...(shown ? [shown] : [])].map(groupsKey).concat(Object.keys(notes.predictions)),
  );
  const rows = [...keys]
    .map((key) => rowOf(notes, key))
    .sort((a, b) => a.left + a.right - (b.left + b.right) || a.left - b.left);
  const equal = rows.filter(({ left, right, total }) => left === right && total !== undefined);
  return rows.map((row) => {
    const before = equal[equal.indexOf(row) - 1]?.total;
    return before === undefined || row.total === undefined ? row : { ...row, difference: row.total - before };
  });
}

export function rowOf({ rows, predictions }: Notes, key: string): TableRow {
  const [left, right] = key.split(',').map(Number);
  const results = rows.filter((result) => groupsKey(result) === key);
  const typed = results.filter(isTyped);
  const wins = results.filter((result): result is Win => !isTyped(result));
  const win = wins.findLast(({ hinted }) => !hinted) ?? wins.at(-1);
  const totals = [...new Set((win ? [win] : typed).map(totalOf))];
  const [prediction, ...otherPredictions] = new Set(
    [predictions[key], ...results.map((result) => result.prediction).reverse()].flatMap((each) => each ?? []),
  );
  return {
    left,
    right,
    prediction,
    otherPredictions,
    win,
    typed,
    total: totals.length === 1 ? totals[0] : undefined,
  };
}

export function totalOf(result: Result): number {
  return isTyped(result) ? result.typedTotal : result.steps + result.jumps;
}

export function groupsInWords({ left, right }: Groups): string {
  return `${left} and ${right}`;
}

/**
 * A line for each result, and for a prediction that has none. The last column is there only once a result has
 * been typed in. Steps and jumps give the answer away, so they are left blank for a pupil who may not see them.
 */
export function toCsv(notes: Notes, hasSteps = true): string {
  const heads = ['Left', 'Right', 'Prediction', 'Steps', 'Jumps', 'Total', 'Hinted'];
  if (notes.rows.some(isTyped)) heads.push('Typed');
  const lines = rowsOf(notes).flatMap(({ left, right, prediction }) => {
    const results = notes.rows.filter((result) => result.left === left && result.right === right);
    const cells = results.map((result) => [
      result.prediction ?? prediction,
      ...(isTyped(result) || !hasSteps ? ['', ''] : [result.steps, result.jumps]),
      totalOf(result),
      ...(isTyped(result) ? ['', 'yes'] : [result.hinted ? 'yes' : 'no', 'no']),
    ]);
    if (!cells.some(([each]) => each === prediction)) cells.push([prediction, '', '', '', '', '']);
    return cells.map((rest) => [left, right, ...rest].slice(0, heads.length));
  });
  return [heads, ...lines].map((cells) => `${cells.join()}\r\n`).join('');
}
