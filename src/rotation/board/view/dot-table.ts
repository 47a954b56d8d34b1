import type { Dots } from '../../../drawing/dots.ts';
import type { Shape } from '../../../model/grid.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { element, setAttribute, setText, times } from '../../../platform/dom.ts';

export function isSameShape(a: Shape | undefined, b: Shape): boolean {
  return a?.rows === b.rows && a.columns === b.columns;
}

/** A board as rows of cells that a screen reader can walk. Each cell lies over its dot. */
export class DotTable {
  readonly element: HTMLElement;
  cells: HTMLElement[] = [];
  #shape?: Shape;

  constructor(
    name: string,
    private readonly role: 'grid' | 'table',
  ) {
    this.element = element('div', { role, ariaLabel: name, className: 'dot-table' });
  }

  /**
   * Without `dots`, every cell reads "hidden". If an earlier board is given as `since`, only the cells that differ
   * from it are updated.
   */
  show(board: Pattern, dots: Dots | undefined, describe?: (index: number) => string, since?: Pattern): void {
    if (!isSameShape(this.#shape, board)) this.#build(board);
    board.cells.forEach((label, index) => {
      if (label === since?.cells[index]) return;
      const cell = this.cells[index];
      const name = dots?.get(label)?.name ?? 'hidden';
      setText(cell, name);
      // WebKit does not name a cell by its text.
      setAttribute(cell, 'aria-label', name);
      setAttribute(cell, 'aria-description', describe?.(index) || undefined);
    });
  }

  #build({ rows, columns }: Shape): void {
    this.#shape = { rows, columns };
    const role = this.role === 'grid' ? 'gridcell' : 'cell';
    this.cells = times(rows * columns, () => element('div', { role }));
    const cellsOf = (row: number): HTMLElement[] => this.cells.slice(row * columns, (row + 1) * columns);
    this.element.replaceChildren(...times(rows, (row) => element('div', { role: 'row' }, ...cellsOf(row))));
  }
}
