import type { Shape } from '../../../model/grid.ts';
import { type Axis, inverse, lineLength, type Move, moveOf } from '../../../model/rotation/move.ts';

/** A position measured in cells: along a row, and along a column. */
export type Point = Record<Axis, number>;

export interface GestureTarget {
  /** Returns whether the game goes on after the move. */
  play(move: Move, at: number): boolean;
  /** `move` is the one that takes the last back. */
  retract(move: Move, at: number): boolean;
  hold(axis: Axis, line: number, offset: number): void;
  release(axis: Axis, line: number): void;
  /** The dot in this cell was pressed and let go, without being dragged. */
  tap(cell: number): void;
}

/** How many cells the pointer must travel to start a drag, and how many sideways to turn a corner. */
const START = 0.12;
const TURN = 0.35;

const CROSS: Record<Axis, Axis> = { row: 'column', column: 'row' };

/** Turns one drag of one dot into moves. A move is made when the dot passes half way to the next cell. */
export class Gesture {
  readonly #moves: Move[] = [];
  /** The held dot's cell, not wrapped round. */
  readonly #cell: Point;
  /** Where the pointer would be if the held dot lay exactly on its cell. */
  readonly #rest: Point;
  #last: Point;
  #lastMove?: Move;
  #axis?: Axis;
  #sideways = 0;
  #isOver = false;

  /** `slack` is how many cells past half way the dot must come back, so that a wobble there is no move. */
  constructor(
    private readonly shape: Shape,
    start: Point,
    private readonly target: GestureTarget,
    private readonly slack: number,
  ) {
    const cellOf = (axis: Axis): number =>
      Math.max(0, Math.min(lineLength(shape, axis) - 1, Math.floor(start[axis])));
    this.#cell = { row: cellOf('row'), column: cellOf('column') };
    this.#rest = { ...start };
    this.#last = start;
  }

  get hasMoved(): boolean {
    return this.#lastMove !== undefined;
  }

  /** Ends this drag, and returns a new one that goes on from the same place. */
  anew(): Gesture {
    this.end();
    return new Gesture(this.shape, this.#last, this.target, this.slack);
  }

  /** `at` is when the pointer was there. */
  moveTo(point: Point, at: number): void {
    const before = this.#axis;
    if (before) this.#follow(before, point, at);
    this.#steer(point);
    this.#last = point;
    if (this.#axis && this.#axis !== before) this.#follow(this.#axis, point, at);
  }

  /** Moves the dot along one line until it is under the pointer. After a corner it may have some way to catch up. */
  #follow(axis: Axis, point: Point, at: number): void {
    if (this.#isOver) return;
    const line = this.#cell[CROSS[axis]];
    while (!this.#isOver) {
      const offset = point[axis] - this.#rest[axis];
      const step = Math.sign(offset);
      const move = moveOf(axis, line, offset);
      if (Math.abs(offset) <= 0.5 + (this.#lastMove === inverse(move) ? this.slack : 0)) break;
      this.#rest[axis] += step;
      this.#cell[axis] += step;
      this.#lastMove = move;
      this.#isOver = !this.#make(move, at) || this.#isOver;
    }
    this.target.hold(axis, line, this.#isOver ? 0 : point[axis] - this.#rest[axis]);
    if (this.#isOver) this.target.release(axis, line);
  }

  /** The player has let go. */
  lift(): void {
    if (!this.#axis && !this.#isOver)
      this.target.tap(this.#cell.column * this.shape.columns + this.#cell.row);
    this.end();
  }

  end(): void {
    if (this.#axis && !this.#isOver) this.target.release(this.#axis, this.#cell[CROSS[this.#axis]]);
    this.#isOver = true;
  }

  #steer(point: Point): void {
    const axis = this.#axis;
    if (!axis) {
      const across = Math.abs(point.row - this.#rest.row);
      const down = Math.abs(point.column - this.#rest.column);
      if (Math.max(across, down) > START) this.#axis = across >= down ? 'row' : 'column';
      return;
    }
    // Moving along the line cancels some of the sideways travel, so that a slanting drag never turns a corner.
    const cross = CROSS[axis];
    const sideways = this.#sideways + point[cross] - this.#last[cross];
    const along = Math.abs(point[axis] - this.#last[axis]);
    this.#sideways = Math.sign(sideways) * Math.max(0, Math.abs(sideways) - along);
    const isOnBoard = this.#cell[axis] >= 0 && this.#cell[axis] < lineLength(this.shape, axis);
    if (Math.abs(this.#sideways) < TURN || !isOnBoard) return;
    this.#axis = cross;
    this.#sideways = 0;
  }

  #make(move: Move, at: number): boolean {
    if (this.#moves.at(-1) !== inverse(move)) {
      this.#moves.push(move);
      return this.target.play(move, at);
    }
    this.#moves.pop();
    return this.target.retract(move, at);
  }
}
