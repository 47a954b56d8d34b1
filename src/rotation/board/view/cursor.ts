import type { Shape } from '../../../model/grid.ts';
import { type Move, moveOf } from '../../../model/rotation/move.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import { type Arrow, arrowOf, isSpaceHeld } from '../../../shell/input/keys.ts';
import type { DotTable } from './dot-table.ts';

export type ArrowReader = (event: KeyboardEvent) => Arrow | undefined;

/** The board's one tab stop. Arrows move it; with Shift or Space they rotate its line, and it rides along. */
export class Cursor {
  readonly #cells: FocusGroup;
  #columns = 1;
  #pinned?: number;

  constructor(
    private readonly table: DotTable,
    private readonly play: (move: Move, event: Event) => boolean,
    private readonly readArrow: ArrowReader = arrowOf,
  ) {
    this.#cells = new FocusGroup(table.element, (event) => this.#press(event));
  }

  /** Starts in the corner of a new set of cells. */
  reset({ columns }: Shape): void {
    this.#columns = columns;
    this.#cells.setMembers(this.table.cells, columns);
  }

  /** Ties the cursor to a held dot, whose lines are then the ones that rotate. */
  pin(cell: number | undefined): void {
    if (cell === this.#pinned) return;
    this.#pinned = cell;
    if (cell === undefined) return;
    if (this.table.element.contains(document.activeElement)) this.#cells.focus(cell);
    else this.#cells.rest(cell);
  }

  focus(): void {
    this.#cells.focus();
  }

  /** Takes a key that was pressed elsewhere, if it is an arrow. */
  enter(event: KeyboardEvent): boolean {
    const arrow = this.readArrow(event);
    if (arrow) this.focus();
    if (arrow && isPulling(event)) this.#rotate(arrow, event);
    return arrow !== undefined;
  }

  #press(event: KeyboardEvent): boolean {
    const arrow = this.readArrow(event);
    if (!arrow) return event.key === ' ' || this.#cells.press(event);
    if (isPulling(event)) this.#rotate(arrow, event);
    else this.#cells.step(arrow);
    return true;
  }

  #rotate(arrow: Arrow, event: Event): void {
    const cell = this.#pinned ?? this.#cells.index;
    const line = arrow.axis === 'row' ? Math.floor(cell / this.#columns) : cell % this.#columns;
    const isPinned = this.#pinned !== undefined;
    if (this.play(moveOf(arrow.axis, line, arrow.step), event) && !isPinned) this.#cells.step(arrow);
  }
}

function isPulling(event: KeyboardEvent): boolean {
  return event.shiftKey || isSpaceHeld();
}
