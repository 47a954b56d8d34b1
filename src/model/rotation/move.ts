import { rowAndColumn, type Shape, wrap } from '../grid.ts';
import { InputError, quote } from '../input-error.ts';

export type Direction = 'L' | 'R' | 'U' | 'D';

/** One step of one line, counted from 0: `L0` rotates the top row left, `D2` the third column down. */
export type Move = `${Direction}${number}`;

export type Axis = 'row' | 'column';

const DIRECTIONS: readonly Direction[] = ['L', 'R', 'U', 'D'];
const DIRECTION_WORDS: Record<Direction, string> = { L: 'left', R: 'right', U: 'up', D: 'down' };

export function directionOf(move: Move): Direction {
  return move[0] as Direction;
}

export function lineOf(move: Move): number {
  return Number(move.slice(1));
}

export function axisOf(move: Move): Axis {
  return move[0] === 'L' || move[0] === 'R' ? 'row' : 'column';
}

/** 1 for right or down, -1 for left or up. */
export function stepOf(move: Move): number {
  return move[0] === 'R' || move[0] === 'D' ? 1 : -1;
}

export function moveOf(axis: Axis, line: number, step: number): Move {
  if (axis === 'row') return step > 0 ? `R${line}` : `L${line}`;
  return step > 0 ? `D${line}` : `U${line}`;
}

export function lineCount(shape: Shape, axis: Axis): number {
  return axis === 'row' ? shape.rows : shape.columns;
}

export function lineLength(shape: Shape, axis: Axis): number {
  return axis === 'row' ? shape.columns : shape.rows;
}

/** The row or the column that a cell is in. */
export function lineThrough(shape: Shape, axis: Axis, cell: number): number {
  return rowAndColumn(shape, cell)[axis === 'row' ? 0 : 1];
}

/** The cells of one row or column, in order. Cells count from 0, row by row. */
export function cellsOfLine(shape: Shape, axis: Axis, line: number): number[] {
  return Array.from({ length: lineLength(shape, axis) }, (_, index) =>
    axis === 'row' ? line * shape.columns + index : index * shape.columns + line,
  );
}

export function inverse(move: Move): Move {
  return moveOf(axisOf(move), lineOf(move), -stepOf(move));
}

/** The moves that take back a list of moves. */
export function reversed(moves: readonly Move[]): Move[] {
  return moves.map(inverse).reverse();
}

export function allMoves(shape: Shape): Move[] {
  return (['row', 'column'] as const).flatMap((axis) =>
    Array.from({ length: lineCount(shape, axis) }, (_, line) => [
      moveOf(axis, line, -1),
      moveOf(axis, line, 1),
    ]).flat(),
  );
}

/** The single steps that turn a line by `shift` cells, the shorter way round. */
export function stepsOf(shape: Shape, axis: Axis, line: number, shift: number): Move[] {
  const length = lineLength(shape, axis);
  const forward = wrap(shift, length);
  const backward = length - forward;
  return new Array<Move>(Math.min(forward, backward)).fill(moveOf(axis, line, forward <= backward ? 1 : -1));
}

/**
 * Moves with the same effect and nothing wasted. The order of parallel moves does not matter, so each run of them
 * is added up.
 */
export function simplify(moves: readonly Move[], shape: Shape): Move[] {
  const runs: { axis: Axis; shifts: Map<number, number> }[] = [];
  for (const move of moves) {
    const axis = axisOf(move);
    const line = lineOf(move);
    if (runs.at(-1)?.axis !== axis) runs.push({ axis, shifts: new Map() });
    const { shifts } = runs[runs.length - 1];
    const shift = wrap((shifts.get(line) ?? 0) + stepOf(move), lineLength(shape, axis));
    if (shift === 0) shifts.delete(line);
    else shifts.set(line, shift);
    if (shifts.size === 0) runs.pop();
  }
  return runs.flatMap(({ axis, shifts }) =>
    [...shifts].flatMap(([line, shift]) => stepsOf(shape, axis, line, shift)),
  );
}

/** The move in the screen's words, which count from 1: "Row 2 left". */
export function describeMove(move: Move): string {
  return `${describeLine(move)} ${DIRECTION_WORDS[directionOf(move)]}`;
}

/** The line that a move rotates: "Row 2". */
export function describeLine(move: Move): string {
  return `${axisOf(move) === 'row' ? 'Row' : 'Column'} ${lineOf(move) + 1}`;
}

/** A move as a number, for links and recordings: four times its line, plus its direction. */
export function codeOf(move: Move): number {
  return 4 * lineOf(move) + DIRECTIONS.indexOf(directionOf(move));
}

export function moveOfCode(code: number): Move {
  return `${DIRECTIONS[code % 4]}${Math.floor(code / 4)}`;
}

export function isMove(text: string): text is Move {
  return /^[LRUD]1?\d$/.test(text);
}

/** Reads moves such as `L0 U2` or Loopover's `1R0 -2C1`, separated by spaces or commas, or as a JSON list. */
export function readMoves(text: string): Move[] {
  const list = text.trim().replace(/^\[(.*)\]$/s, '$1');
  return (list.match(/[^\s,]+/g) ?? []).flatMap((word) => readMove(word.replace(/^(["'])(.*)\1$/, '$2')));
}

function readMove(word: string): Move[] {
  const move = word.toUpperCase();
  if (isMove(move)) return [move];
  const [, count, axis, line] = /^([+-]?\d\d?)([RC])(1?\d)$/.exec(move) ?? [];
  if (!line) {
    throw new InputError(`${quote(word)} is not a move: write L, R, U or D and a line from 0 to 19.`);
  }
  const step = moveOf(axis === 'R' ? 'row' : 'column', Number(line), Number(count));
  return new Array<Move>(Math.abs(Number(count))).fill(step);
}

/** Writes moves as `readMoves` reads them. */
export function writeMoves(moves: readonly Move[]): string {
  return moves.join(' ');
}
