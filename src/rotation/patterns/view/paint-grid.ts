import { PALETTE } from '../../../drawing/dots.ts';
import type { Shape } from '../../../model/grid.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { block, element, setAttribute, times } from '../../../platform/dom.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import { dotPicture } from '../../board/view/dot-pictures.ts';

/** The editor's board. It paints on the top left corner of a sheet, so that shrinking it loses nothing. */
export class PaintGrid {
  readonly element = block('paint-grid');
  #shape: Shape = { rows: 0, columns: 0 };
  #cells: HTMLElement[] = [];
  readonly #focus = new FocusGroup(this.element);

  constructor(
    private readonly sheet: Pattern,
    private readonly colour: () => string,
    private readonly onPaint: () => void,
  ) {
    this.element.onpointerdown = (event) => this.#paintUnder(event);
    this.element.onpointermove = (event) => {
      for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) this.#paintUnder(sample);
    };
  }

  show(shape: Shape): void {
    const { rows, columns } = shape;
    this.#shape = shape;
    this.#cells = times(rows * columns, (index) =>
      element('button', {
        type: 'button',
        onclick: () => this.#paintCell(index),
        onkeydown: (event) => this.#press(event, index),
      }),
    );
    const filler = (name: string, sign: string, onclick: () => void): HTMLElement =>
      element('button', { type: 'button', tabIndex: -1, ariaLabel: name, title: name, onclick }, sign);
    this.element.style.setProperty('--columns', String(columns + 1));
    this.element.style.setProperty('--rows', String(rows + 1));
    this.element.replaceChildren(
      element('span'),
      ...times(columns, (column) => filler(`Fill column ${column + 1}`, '↓', () => this.#fillColumn(column))),
      ...times(rows, (row) => [
        filler(`Fill row ${row + 1}`, '→', () => this.#fillRow(row)),
        ...this.#cells.slice(row * columns, (row + 1) * columns),
      ]).flat(),
    );
    this.#focus.setMembers(this.#cells, columns);
    this.#refresh();
  }

  #press(event: KeyboardEvent, index: number): void {
    const key = event.ctrlKey || event.metaKey || event.altKey ? '' : event.key.toLowerCase();
    if (key === 'r') this.#fillRow(this.#locate(index)[0]);
    else if (key === 'c') this.#fillColumn(this.#locate(index)[1]);
    else return;
    event.preventDefault();
  }

  /** A finger's events all go to the cell where it came down, so the cell is found by position. */
  #paintUnder({ buttons, clientX, clientY }: PointerEvent): void {
    if (buttons !== 1) return;
    const index = this.#cells.indexOf(document.elementFromPoint(clientX, clientY) as HTMLElement);
    if (index >= 0) this.#paintCell(index);
  }

  #paintCell(index: number): void {
    this.sheet.set(...this.#locate(index), this.colour());
    this.#painted();
  }

  #fillRow(row: number): void {
    this.sheet.setRow(row, this.colour());
    this.#painted();
  }

  #fillColumn(column: number): void {
    this.sheet.setColumn(column, this.colour());
    this.#painted();
  }

  #painted(): void {
    this.#refresh();
    this.onPaint();
  }

  #locate(index: number): [row: number, column: number] {
    return [Math.floor(index / this.#shape.columns), index % this.#shape.columns];
  }

  #refresh(): void {
    this.#cells.forEach((cell, index) => {
      const [row, column] = this.#locate(index);
      const dot = PALETTE[this.sheet.get(row, column)];
      const name = `Row ${row + 1}, column ${column + 1}: ${dot.name}`;
      if (cell.getAttribute('aria-label') === name) return;
      setAttribute(cell, 'aria-label', name);
      cell.replaceChildren(dotPicture(dot));
    });
  }
}
