import type { Shape } from '../../model/grid.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { LONGEST_SIDE, Pattern } from '../../model/rotation/pattern.ts';
import type { Draft } from './own-patterns.ts';

// A draft is painted on the top left corner of a sheet of the largest size, so that shrinking it loses nothing.

/** One cell, or with only its row or its column, that whole line. */
export interface PaintedCells {
  readonly row?: number;
  readonly column?: number;
}

export function resized(draft: Draft, shape: Shape): Draft {
  return onSheet(draft, sheetOf(draft), shape);
}

export function painted(draft: Draft, { row, column }: PaintedCells, colour: string): Draft {
  const sheet = sheetOf(draft);
  if (row !== undefined && column !== undefined) sheet.set(row, column, colour);
  else if (row !== undefined) sheet.setRow(row, colour);
  else if (column !== undefined) sheet.setColumn(column, colour);
  return onSheet(draft, sheet, readBoard(draft.board));
}

function sheetOf({ board, sheet }: Draft): Pattern {
  const whole = new Pattern(LONGEST_SIDE);
  for (const layer of [readBoard(sheet ?? board), readBoard(board)]) copyCorner(layer, whole, layer);
  return whole;
}

function onSheet(draft: Draft, sheet: Pattern, { rows, columns }: Shape): Draft {
  const board = new Pattern({ rows, columns });
  copyCorner(sheet, board, board);
  return { ...draft, board: writeBoard(board), sheet: writeBoard(sheet) };
}

function copyCorner(from: Pattern, to: Pattern, { rows, columns }: Shape): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) to.set(row, column, from.get(row, column));
  }
}
