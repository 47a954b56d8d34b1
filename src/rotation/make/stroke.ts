import type { Shape } from '../../model/grid.ts';

/** A drag is followed in steps of this share of a cell, so that a quick one leaves no gaps. */
const STEP = 0.25;

/** A place on the board, in cells from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function cellAt({ rows, columns }: Shape, { x, y }: Point): number | undefined {
  const isInside = x >= 0 && x < columns && y >= 0 && y < rows;
  return isInside ? Math.floor(y) * columns + Math.floor(x) : undefined;
}

/** The cells that a straight drag enters, each once. The cell in which it begins has been painted already. */
export function cellsEntered(shape: Shape, from: Point, to: Point): number[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP);
  const first = cellAt(shape, from);
  const cells = new Set<number>();
  for (let step = 1; step <= steps; step++) {
    const share = step / steps;
    const cell = cellAt(shape, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    if (cell !== undefined && cell !== first) cells.add(cell);
  }
  return [...cells];
}
