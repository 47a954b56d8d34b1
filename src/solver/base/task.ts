import type { Pattern } from '../../model/rotation/pattern.ts';
import { type Torus, torusOf } from './torus.ts';

/** A puzzle in numbers. Colours count from 0, in the order in which the goal shows them. */
export interface Task {
  readonly torus: Torus;
  readonly start: Int32Array;
  readonly goal: Int32Array;
  readonly colours: number;
  /** Whether all dots differ. Then each colour is the number of its cell in the goal. */
  readonly distinct: boolean;
}

export function taskOf(start: Pattern, goal: Pattern): Task {
  const labels = [...new Set(goal.cells)];
  const encode = ({ cells }: Pattern): Int32Array =>
    new Int32Array(cells.map((label) => labels.indexOf(label)));
  return {
    torus: torusOf(goal),
    start: encode(start),
    goal: encode(goal),
    colours: labels.length,
    distinct: labels.length === goal.cells.length,
  };
}

/** The cells of `board` whose colour is not the goal's. */
export function wrongCells({ goal }: Task, board: Int32Array): number[] {
  const wrong: number[] = [];
  for (let cell = 0; cell < board.length; cell++) if (board[cell] !== goal[cell]) wrong.push(cell);
  return wrong;
}

export function isSameBoard(board: Int32Array, other: Int32Array): boolean {
  return board.every((colour, cell) => colour === other[cell]);
}

export function solves(task: Task, moves: readonly number[]): boolean {
  return isSameBoard(task.torus.after(task.start, moves), task.goal);
}
