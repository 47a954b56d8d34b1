import type { Dots } from '../../../drawing/dots.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { block } from '../../../platform/dom.ts';
import { LazyWidget } from '../../../shell/canvas/lazy-widget.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import { arrowOf, holdsShiftOrSpace } from '../../../shell/input/keys.ts';
import type { BoardState } from '../../board/view/board-state.ts';
import { DotTable, isSameShape } from '../../board/view/dot-table.ts';
import { EDGES } from '../../board/view/edges.ts';
import { PuzzleDots } from '../../board/view/puzzle-dots.ts';

/** A quick drag is followed in steps of this share of a cell, so that it skips none. */
const STEP = 0.25;

interface Painter {
  beginStroke(cell: number): void;
  continueStroke(cell: number): void;
}

/** A place on the board, in cells from its top left corner. */
interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The board while it is being painted. It has the puzzle's dots and well, and no arrows. */
export class PaintBoard {
  readonly element: HTMLElement;
  readonly #table = new DotTable('Puzzle', 'grid');
  readonly #well: LazyWidget<BoardState>;
  readonly #grid: PuzzleDots;
  readonly #cells = new FocusGroup(this.#table.element, (event) => this.#press(event));
  /** Where each pointer that is painting was last seen. */
  readonly #pointers = new Map<number, Spot>();
  #picture?: Pattern;

  constructor(
    stage: Stage,
    private readonly painter: Painter,
  ) {
    const table = this.#table.element;
    this.#well = new LazyWidget(stage, block('board', table), EDGES);
    this.#grid = new PuzzleDots(stage, this.#table);
    this.element = stage.roomFor(this.#well.element, 'board-room painting');
    table.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      table.setPointerCapture(event.pointerId);
      const spot = this.#spotOf(event);
      this.#pointers.set(event.pointerId, spot);
      const cell = this.#cellAt(spot);
      if (cell !== undefined) painter.beginStroke(cell);
    });
    table.addEventListener('pointermove', (event) => this.#paintTo(event));
    table.addEventListener('lostpointercapture', ({ pointerId }) => this.#pointers.delete(pointerId));
    // A screen reader presses a cell with a click alone.
    table.addEventListener('click', ({ target, detail }) => {
      const cell = this.#table.cells.indexOf(target as HTMLElement);
      if (detail === 0 && cell >= 0) this.painter.beginStroke(cell);
    });
  }

  show(picture: Pattern, dots: Dots): void {
    const before = this.#picture;
    this.#picture = picture;
    // A board that takes no moves has no arrows.
    const state = { board: picture, goal: picture, dots, isDisabled: true, isWon: false, isTiled: true };
    this.#grid.show(state);
    this.#well.show(state);
    if (isSameShape(before, picture)) return;
    this.element.style.setProperty('--rows', String(picture.rows));
    this.element.style.setProperty('--columns', String(picture.columns));
    this.#cells.setMembers(this.#table.cells, picture.columns);
  }

  focus(): void {
    this.#cells.focus();
  }

  /** Space or Enter paints the cursor's cell. With Space or Shift held, the arrows paint as they go. */
  #press(event: KeyboardEvent): boolean {
    if (event.key === ' ' || event.key === 'Enter') {
      if (!event.repeat) this.painter.beginStroke(this.#cells.index);
      return true;
    }
    const isDrawing = arrowOf(event) && holdsShiftOrSpace(event);
    if (isDrawing) this.painter.beginStroke(this.#cells.index);
    const hasMoved = this.#cells.press(event);
    if (isDrawing) this.painter.continueStroke(this.#cells.index);
    return hasMoved;
  }

  #paintTo(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.#spotOf(event);
    this.#pointers.set(event.pointerId, to);
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const cell = this.#cellAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      if (cell !== undefined) this.painter.continueStroke(cell);
    }
  }

  #cellAt({ x, y }: Spot): number | undefined {
    const { rows = 0, columns = 0 } = this.#picture ?? {};
    const isInside = x >= 0 && x < columns && y >= 0 && y < rows;
    return isInside ? Math.floor(y) * columns + Math.floor(x) : undefined;
  }

  #spotOf({ clientX, clientY }: PointerEvent): Spot {
    const { x, y, width } = this.#table.element.getBoundingClientRect();
    const cell = width / (this.#picture?.columns ?? 1);
    return { x: (clientX - x) / cell, y: (clientY - y) / cell };
  }
}
