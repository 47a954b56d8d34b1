import type { LessonRow } from './saved.ts';

export function isTyped(row: LessonRow): row is Extract<LessonRow, { typedTotal: number }> {
  return 'typedTotal' in row;
}

export function totalOf(row: LessonRow): number {
  return isTyped(row) ? row.typedTotal : row.steps + row.jumps;
}

/** Unequal groups have no one size: at their mean, 3 and 5 would pass for 4 and 4. */
export function plottedRows(rows: readonly LessonRow[]): LessonRow[] {
  return rows.filter(({ left, right }) => left === right);
}

/** The last column is there only once a result has been typed in. */
export function toCsv(rows: readonly LessonRow[]): string {
  const heads = ['Left', 'Right', 'Prediction', 'Steps', 'Jumps', 'Total', 'Hinted'];
  if (rows.some(isTyped)) heads.push('Typed');
  const lines = rows.map((row) => {
    const rest = isTyped(row)
      ? ['', '', totalOf(row), '', 'yes']
      : [row.steps, row.jumps, totalOf(row), row.hinted ? 'yes' : 'no', 'no'];
    return [row.left, row.right, row.prediction, ...rest].slice(0, heads.length);
  });
  return [heads, ...lines].map((cells) => `${cells.join()}\r\n`).join('');
}
