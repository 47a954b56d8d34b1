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
import { cellAt, cellsEntered, type Point } from '../stroke.ts';

interface Painter {
  beginStroke(cell: number): void;
  continueStroke(cells: readonly number[]): void;
}

/** The board while it is being painted. It has the puzzle's dots and well, and no arrows. */
export class PaintBoard {
  readonly element: HTMLElement;
  readonly #table = new DotTable('Puzzle', 'grid');
  readonly #well: LazyWidget<BoardState>;
  readonly #grid: PuzzleDots;
  readonly #cells = new FocusGroup(this.#table.element, (event) => this.#press(event));
  /** Where each pointer that is painting was last seen. */
  readonly #pointers = new Map<number, Point>();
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
      const point = this.#pointOf(event);
      this.#pointers.set(event.pointerId, point);
      const cell = this.#picture && cellAt(this.#picture, point);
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
    if (isDrawing) this.painter.continueStroke([this.#cells.index]);
    return hasMoved;
  }

  #paintTo(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    if (!from || !this.#picture) return;
    const to = this.#pointOf(event);
    this.#pointers.set(event.pointerId, to);
    const cells = cellsEntered(this.#picture, from, to);
    if (cells.length > 0) this.painter.continueStroke(cells);
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width } = this.#table.element.getBoundingClientRect();
    const cell = width / (this.#picture?.columns ?? 1);
    return { x: (clientX - x) / cell, y: (clientY - y) / cell };
  }
}
