export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

/** A rectangle of cells, which is the board of both games. Rows and columns count from 0, from the top left. */
export class Grid<Cell> implements Shape {
  readonly rows: number;
  readonly columns: number;
  /** Every cell, row by row. It is a plain field, so that logging, cloning and comparing all see it. */
  readonly cells: readonly Cell[];

  constructor({ rows, columns }: Shape, cells: readonly Cell[]) {
    this.rows = rows;
    this.columns = columns;
    this.cells = cells.slice();
  }

  get(row: number, column: number): Cell {
    return this.cells[this.indexOf(row, column)];
  }

  set(row: number, column: number, cell: Cell): void {
    (this.cells as Cell[])[this.indexOf(row, column)] = cell;
  }

  /** Whether the two have the same shape and the same cells. */
  equals(other: Grid<Cell>): boolean {
    return (
      this.rows === other.rows &&
      this.columns === other.columns &&
      this.cells.every((cell, index) => cell === other.cells[index])
    );
  }

  /** Where a cell is in `cells`. Throws if the grid has no such cell. */
  protected indexOf(row: number, column: number): number {
    if (!isIndex(row, this.rows) || !isIndex(column, this.columns)) {
      throw new RangeError(`No row ${row}, column ${column} in ${this.rows} rows of ${this.columns}.`);
    }
    return row * this.columns + column;
  }
}

function isIndex(value: number, length: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < length;
}

/** Where a cell lies. Cells count from 0, row by row. */
export function rowAndColumn({ columns }: Shape, cell: number): [number, number] {
  return [Math.floor(cell / columns), cell % columns];
}

/** The remainder that is never negative: where `position` lies on a ring of `length` cells. */
export function wrap(position: number, length: number): number {
  return ((position % length) + length) % length;
}
