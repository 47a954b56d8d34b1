import { type Shape, wrap } from '../../model/grid.ts';
import { type Move, moveOf } from '../../model/rotation/move.ts';
import { setTabStop } from '../dom.ts';
import { type Arrow, arrowOf } from '../keys.ts';
import type { DotTable } from './dot-table.ts';

/** The cell that an arrow leads to, round the edges. Cells count row by row. */
export function cellBeside(index: number, { rows, columns }: Shape, { axis, step }: Arrow): number {
  const [row, column] = [Math.floor(index / columns), index % columns];
  return axis === 'row'
    ? row * columns + wrap(column + step, columns)
    : wrap(row + step, rows) * columns + column;
}

/** The board's one tab stop. Arrows move it; with Shift or Space they rotate its line, and it rides along. */
export class Cursor {
  #shape: Shape = { rows: 0, columns: 0 };
  #index = 0;
  #isSpaceDown = false;

  constructor(
    private readonly table: DotTable,
    private readonly play: (move: Move) => boolean,
  ) {
    const grid = table.element;
    grid.addEventListener('keydown', (event) => this.#press(event));
    grid.addEventListener('focusin', ({ target }) => this.#rest(table.cells.indexOf(target as HTMLElement)));
    addEventListener('keyup', ({ key }) => {
      if (key === ' ') this.#isSpaceDown = false;
    });
    addEventListener('blur', () => {
      this.#isSpaceDown = false;
    });
  }

  /** Starts in the corner of a new set of cells. */
  reset(shape: Shape): void {
    this.#shape = shape;
    this.#rest(0);
  }

  focus(): void {
    this.table.cells[this.#index].focus();
  }

  #rest(index: number): void {
    this.#index = index;
    setTabStop(this.table.cells, index);
  }

  #press(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    if (event.key === ' ') this.#isSpaceDown = true;
    else if (!arrow) return;
    event.preventDefault();
    if (!arrow) return;
    const { columns } = this.#shape;
    const line = arrow.axis === 'row' ? Math.floor(this.#index / columns) : this.#index % columns;
    const rotates = event.shiftKey || this.#isSpaceDown;
    if (rotates && !this.play(moveOf(arrow.axis, line, arrow.step))) return;
    this.#rest(cellBeside(this.#index, this.#shape, arrow));
    this.focus();
  }
}
