import './board.css';
import { render } from 'preact';
import type { Controller } from '../../../core/controller.ts';
import type { Shape } from '../../../model/grid.ts';
import { type Move, moveOf } from '../../../model/rotation/move.ts';
import { timeOf } from '../../../platform/clock.ts';
import { block } from '../../../platform/dom.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import { type Arrow, arrowOf, holdsShiftOrSpace } from '../../../shell/input/keys.ts';
import type { BoardState } from './board-state.ts';
import { DotTable, isSameShape } from './dot-table.ts';
import { DragInput } from './drag-input.ts';
import { Edges } from './edges.ts';
import { Hand } from './hand.tsx';
import { PuzzleDots } from './puzzle-dots.ts';

interface BoardOptions {
  readonly readArrow?: ArrowReader;
  /** Called when the rules refuse the player's move. */
  refused?(): void;
}

/** The puzzle: dots, edges, and the three ways to move, which are clicks, drags and keys. */
export class BoardView {
  readonly element: HTMLElement;
  /** The part of it that the dots fill. */
  readonly dotsElement: HTMLElement;
  readonly #edges: Edges;
  readonly #dots: PuzzleDots;
  readonly #cursor: Cursor;
  readonly #drags: DragInput;
  readonly #handHolder = block('embedded');
  #state?: BoardState;
  #hovered?: Move;

  constructor(stage: Stage, controller: Controller<Move>, { readArrow, refused }: BoardOptions = {}) {
    const table = new DotTable('Puzzle', 'grid');
    const heard = (isAccepted: boolean): boolean => {
      if (!isAccepted) refused?.();
      return isAccepted;
    };
    const play = (move: Move, event: Event): boolean => heard(controller.play(move, timeOf(event)));
    this.#edges = new Edges(stage, table.element, { play, hover: (move) => this.#hover(move) });
    this.dotsElement = table.element;
    this.#dots = new PuzzleDots(stage, table);
    this.#cursor = new Cursor(table, play, readArrow);
    this.#drags = new DragInput(
      table.element,
      () => (this.#state?.isDisabled ? undefined : this.#state?.board),
      {
        play: (move, at) => heard(controller.drag(move, at)) && !this.#state?.isDisabled,
        retract: (move, at) => controller.retract(move, at) && !this.#state?.isDisabled,
        hold: (axis, line, offset) => this.#dots.widget?.hold(axis, line, offset),
        release: (axis, line) => this.#dots.widget?.glide(axis, line, 0),
        tap: (cell) => this.#dots.widget?.nudge(cell),
      },
      () => controller.endDrag(),
    );
    this.#edges.element.append(this.#handHolder);
    this.element = stage.roomFor(this.#edges.element, 'board-room');
  }

  show(state: BoardState): void {
    const before = this.#state;
    const { board, held, hand } = state;
    const isNewShape = !isSameShape(before?.board, board);
    if (board !== before?.board) this.#drags.boardChanged();
    if (isNewShape) this.#hovered = undefined;
    this.#state = state;
    this.#showPicture(state);
    if (isNewShape) {
      this.element.style.setProperty('--rows', String(board.rows));
      this.element.style.setProperty('--columns', String(board.columns));
      this.#cursor.reset(board);
    }
    this.#cursor.pin(held);
    render(hand && <Hand key={hand.move} {...hand} shape={board} />, this.#handHolder);
  }

  focus(): void {
    this.#cursor.focus();
  }

  /** Handles an arrow key that was pressed away from the board. It focuses the board, and may rotate a line at once. */
  pressKey(event: KeyboardEvent): boolean {
    return this.#cursor.enter(event);
  }

  #hover(move: Move | undefined): void {
    this.#hovered = move;
    if (this.#state) this.#showPicture(this.#state);
  }

  #showPicture(state: BoardState): void {
    for (const part of [this.#dots, this.#edges]) part.show({ ...state, hovered: this.#hovered });
  }
}

type ArrowReader = (event: KeyboardEvent) => Arrow | undefined;

/**
 * The cell that has the keyboard's focus. Arrows move it. With Shift or Space they rotate its line, and it moves
 * with its dot.
 */
class Cursor {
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
    if (arrow && holdsShiftOrSpace(event)) this.#rotate(arrow, event);
    return arrow !== undefined;
  }

  #press(event: KeyboardEvent): boolean {
    const arrow = this.readArrow(event);
    if (!arrow) return event.key === ' ' || this.#cells.press(event);
    if (holdsShiftOrSpace(event)) this.#rotate(arrow, event);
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
