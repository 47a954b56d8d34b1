import { isOdd } from '../../model/rotation/reachable.ts';
import { type Task, wrongCells } from '../base/task.ts';
import { ringDistance, type Torus } from '../base/torus.ts';

/** 3-cycles are even, so an odd board of distinct dots first needs two neighbours swapped: the best two. */
export function withEvenParity(task: Task, moves: number[]): number[] {
  const { torus } = task;
  const board = torus.after(task.start, moves);
  if (!task.distinct || !isOdd(board)) return moves;

  let best = { price: Infinity, turn: 0, crossing: 0 };
  for (const cell of wrongCells(task, board)) {
    const [row, column] = [torus.rowMove(cell), torus.columnMove(cell)];
    for (const [turn, crossing] of [
      [row, column],
      [row, column + 1],
      [column, row],
      [column, row + 1],
    ]) {
      const { length } = torus.rings[turn];
      const neighbour = torus.destinations[crossing][cell];
      const detour = (from: number, to: number): number =>
        distance(torus, to, board[from]) - distance(torus, from, board[from]);
      const price = length + detour(cell, neighbour) + detour(neighbour, cell);
      if (length % 2 === 0 && price < best.price) best = { price, turn, crossing };
    }
  }
  return [...moves, ...swapNeighbours(torus, best.turn, best.crossing)];
}

/**
 * Swaps the dot where two lines meet with the next one in the direction of `crossing`, and moves no other.
 * The line of `turn`, whose length is even, goes once round and one step more.
 */
export function swapNeighbours(torus: Torus, turn: number, crossing: number): number[] {
  const moves = [turn];
  for (let left = torus.rings[turn].length; left > 0; left -= 2)
    moves.push(crossing ^ 1, turn, crossing, turn);
  return moves;
}

function distance(torus: Torus, from: number, to: number): number {
  return (
    ringDistance(torus.rowOf(from), torus.rowOf(to), torus.rows) +
    ringDistance(torus.columnOf(from), torus.columnOf(to), torus.columns)
  );
}
