import './board.css';
import type { Controller } from '../../../core/controller.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { timeOf } from '../../../platform/clock.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import type { BoardLook } from './board-look.ts';
import { type ArrowReader, Cursor } from './cursor.ts';
import { DotGrid } from './dot-grid.ts';
import { DotTable, isSameShape } from './dot-table.ts';
import { DragInput } from './drag-input.ts';
import { Edges } from './edges.ts';

/** The puzzle: dots, edges, and the three ways to move, which are clicks, drags and keys. */
export class BoardView {
  readonly element: HTMLElement;
  readonly #edges: Edges;
  readonly #grid: DotGrid;
  readonly #cursor: Cursor;
  readonly #drags: DragInput;
  #look?: BoardLook;

  constructor(stage: Stage, controller: Controller<Move>, readArrow?: ArrowReader) {
    const table = new DotTable('Puzzle', 'grid');
    const play = (move: Move, event: Event): boolean => controller.play(move, timeOf(event));
    this.#edges = new Edges(stage, table.element, { play, hoverChanged: () => this.#highlight() });
    this.#grid = new DotGrid(stage, table);
    this.#cursor = new Cursor(table, play, readArrow);
    this.#drags = new DragInput(
      table.element,
      () => (this.#look?.isResting ? undefined : this.#look?.board),
      {
        play: (move, at) => controller.drag(move, at) && !this.#look?.isResting,
        retract: (move, at) => controller.retract(move, at) && !this.#look?.isResting,
        hold: (axis, line, offset) => this.#grid.hold(axis, line, offset),
        release: (axis, line) => this.#grid.glide(axis, line, 0),
      },
      () => controller.endDrag(),
    );
    this.element = stage.roomFor(this.#edges.element, 'board-room');
  }

  /** `move` is the one by which the board has just changed. */
  show(look: BoardLook, move?: Move): void {
    const before = this.#look;
    const { board, held } = look;
    if (board !== before?.board) this.#drags.boardChanged();
    this.#look = look;
    this.#grid.show(look, move);
    if (!isSameShape(before?.board, board)) {
      this.element.style.setProperty('--rows', String(board.rows));
      this.element.style.setProperty('--columns', String(board.columns));
      this.#edges.reset(board);
      this.#cursor.reset(board);
    }
    this.#cursor.pin(held);
    this.#edges.show(look);
    this.#highlight();
  }

  focus(): void {
    this.#cursor.focus();
  }

  /** An arrow pressed away from the board takes the keyboard there, and may rotate a line at once. */
  pressKey(event: KeyboardEvent): boolean {
    return this.#cursor.enter(event);
  }

  #highlight(): void {
    this.#grid.highlight(this.#look?.isResting ? undefined : (this.#look?.marked ?? this.#edges.hovered));
  }
}
