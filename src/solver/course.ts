import type { Torus } from './torus.ts';

/** The cells of a move's line and their neighbours, as sums: the innermost loops then need no tables. */
export interface Course {
  readonly length: number;
  /** The first cell, the step to the cell that gets its dot, and the last cell. */
  readonly first: number;
  readonly step: number;
  readonly last: number;
  /** The steps from a cell to the lines on either side: above and below, or left and right. */
  readonly before: number;
  readonly after: number;
  /** The forward move of the line that crosses the first cell, and the step to that of the next cell. */
  readonly firstCrossing: number;
  readonly crossingStep: number;
}

export function courseOf(torus: Torus, move: number): Course {
  const ring = torus.rings[move];
  const [first, second] = ring;
  const crossingAt = (cell: number): number =>
    torus.isRowMove(move) ? torus.columnMove(cell) : torus.rowMove(cell);
  const crossing = crossingAt(first);
  return {
    length: ring.length,
    first,
    step: second - first,
    last: ring[ring.length - 1],
    before: torus.destinations[crossing ^ 1][first] - first,
    after: torus.destinations[crossing][first] - first,
    firstCrossing: crossing,
    crossingStep: crossingAt(second) - crossing,
  };
}
