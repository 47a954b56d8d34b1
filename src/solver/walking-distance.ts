import type { Budget, Pausing } from './budget.ts';
import { PositionKey } from './position-key.ts';
import type { Task } from './task.ts';
import type { Torus } from './torus.ts';
import type { Guide } from './tree-walk.ts';
import { tallyWeight, walkingTable } from './walking-table.ts';

/** Beyond this the tables grow too large. */
const LONGEST_SIDE = 4;

/** What is known along one axis: how many moves it takes to bring every dot to its own row, say. */
interface Projection {
  readonly key: PositionKey;
  readonly distances: Uint8Array;
  /** The key at each depth of the walk in progress. */
  readonly keys: Int32Array;
}

/**
 * A lower bound for small boards of distinct dots. Only column moves bring dots to their rows, and only
 * row moves to their columns, so the fewest moves for each of the two jobs add up.
 */
export class WalkingDistance implements Guide {
  readonly #torus: Torus;
  readonly #rows: Projection;
  readonly #columns: Projection;

  private constructor(torus: Torus, rows: Projection, columns: Projection) {
    this.#torus = torus;
    this.#rows = rows;
    this.#columns = columns;
  }

  static suits({ torus, distinct }: Task): boolean {
    return distinct && torus.rows <= LONGEST_SIDE && torus.columns <= LONGEST_SIDE;
  }

  static *build(task: Task, budget: Budget): Pausing<WalkingDistance> {
    const { torus } = task;
    const rows = yield* project(task, torus.rows, (cell) => torus.rowOf(cell), budget);
    const columns = yield* project(task, torus.columns, (cell) => torus.columnOf(cell), budget);
    return new WalkingDistance(torus, rows, columns);
  }

  admits(board: Int32Array, move: number, depth: number, left: number): boolean {
    const isRowMove = this.#torus.isRowMove(move);
    const changed = isRowMove ? this.#columns : this.#rows;
    const kept = isRowMove ? this.#rows : this.#columns;
    const key = changed.key.after(changed.keys[depth], board, move);
    changed.keys[depth + 1] = key;
    kept.keys[depth + 1] = kept.keys[depth];
    return changed.distances[key] + kept.distances[kept.keys[depth]] <= left;
  }
}

function* project(
  { torus, start }: Task,
  lines: number,
  lineOf: (cell: number) => number,
  budget: Budget,
): Pausing<Projection> {
  const length = torus.size / lines;
  const key = new PositionKey(torus, torus.size, (cell, home) =>
    tallyWeight(lines, length, lineOf(cell), lineOf(home)),
  );
  const distances = yield* walkingTable(lines, length, budget);
  return { key, distances, keys: new Int32Array(32).fill(key.of(start)) };
}
