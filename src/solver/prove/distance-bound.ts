import type { Task } from '../base/task.ts';
import { ringDistance } from '../base/torus.ts';

/**
 * A number of moves that no solution can beat. A row move takes one row's dots a single cell sideways, and
 * each dot has to reach a column where the goal has its colour. The same goes for column moves and rows.
 */
export function distanceBound(task: Task): number {
  const { torus } = task;
  const sideways = totalDistance(task, (cell) => torus.columnOf(cell), torus.columns);
  const vertical = totalDistance(task, (cell) => torus.rowOf(cell), torus.rows);
  return Math.ceil(sideways / torus.columns) + Math.ceil(vertical / torus.rows);
}

function totalDistance(
  { start, goal, colours }: Task,
  placeOf: (cell: number) => number,
  side: number,
): number {
  const homes = Array.from({ length: colours }, () => new Set<number>());
  goal.forEach((colour, cell) => {
    homes[colour].add(placeOf(cell));
  });
  return start.reduce((total, colour, cell) => {
    let nearest = side;
    for (const home of homes[colour]) nearest = Math.min(nearest, ringDistance(placeOf(cell), home, side));
    return total + nearest;
  }, 0);
}
