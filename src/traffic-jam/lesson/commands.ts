import type { Controller } from '../../core/controller.ts';
import { replayOf } from '../../core/record.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { readWholeNumber } from '../../model/input-error.ts';
import { solveTrafficJam } from '../../model/traffic-jam/crossing.ts';
import { lineUp, readGroups, TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import type { Crossing } from '../river/crossing.ts';
import { lineUpRecord, TRAFFIC_JAM_GAMES } from '../river/rules.ts';
import {
  addRow,
  groupsKey,
  isTyped,
  type LessonRow,
  type LessonTable,
  readTable,
  rocksOfRow,
  rowId,
  writeTable,
} from './table.ts';

// All that a teacher can do with the table. Typed text may be refused.

const LARGEST_TOTAL = 9999;

/** What the lesson needs to know of the game on show. */
export interface LessonDetails extends Crossing {
  readonly table: LessonTable;
}

export type LessonSnapshot = Snapshot<TrafficJam, number, LessonDetails>;

export function predictionFor(game: LessonSnapshot): number | undefined {
  const row = rowOf(game);
  return row ? (row.prediction ?? undefined) : game.details.table.predictions[groupsKey(game.start)];
}

/** Before a win the prediction waits for it, and afterward it goes into its row. A blank takes it back. */
export function predict(controller: Controller, game: LessonSnapshot, text: string): void {
  const [row, total] = [rowOf(game), readPrediction(text)];
  if (row) predictRow(controller, row, text);
  else
    change(controller, ({ predictions: { [groupsKey(game.start)]: _, ...others } }) => ({
      predictions: total === null ? others : { ...others, [groupsKey(game.start)]: total },
    }));
}

export function predictRow(controller: Controller, row: LessonRow, text: string): void {
  const prediction = readPrediction(text);
  change(controller, ({ rows }) => ({
    rows: rows.map((each) => (rowId(each) === rowId(row) ? { ...each, prediction } : each)),
  }));
}

export function typeIn(controller: Controller, left: string, right: string, total: string): void {
  const groups = readGroups(left, right);
  const typedTotal = readWholeNumber(total, 'The total', 1, LARGEST_TOTAL);
  controller.run((desk) => addRow(desk, { ...groups, typedTotal }));
}

export function removeRow(controller: Controller, row: LessonRow): void {
  change(controller, ({ rows }) => ({ rows: rows.filter((each) => rowId(each) !== rowId(row)) }));
}

/** A row that has no moves of its own shows a win with the same groups. */
export function replayRow(controller: Controller, row: LessonRow): void {
  const moves =
    rocksOfRow(row) ?? solveTrafficJam(new TrafficJam({ left: row.left, right: row.right })) ?? [];
  controller.watch(replayOf(lineUpRecord(row), moves));
}

/** Starts a new class: an empty table and fresh games, with the old ones in Recent games. */
export function clearTable(controller: Controller): void {
  controller.run(({ games }) => {
    controller.stopWatching();
    games.retire(TRAFFIC_JAM_GAMES);
    change(controller, () => ({ rows: [], predictions: {} }));
  });
}

export function readPrediction(text: string): number | null {
  return text.trim() === '' ? null : readWholeNumber(text, 'A prediction', 0, LARGEST_TOTAL);
}

function change(controller: Controller, edit: (table: LessonTable) => Partial<LessonTable>): void {
  controller.run(({ saves }) => writeTable(saves, { ...readTable(saves), ...edit(readTable(saves)) }));
}

/** The row of a game that stands at its win. */
function rowOf({ isOver, record, details }: LessonSnapshot): LessonRow | undefined {
  return isOver
    ? details.table.rows.findLast((row) => !isTyped(row) && lineUp(row) === record.start)
    : undefined;
}
