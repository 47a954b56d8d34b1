import { type Dots, drawDot, type Pen } from '../../drawing/dots.ts';
import { Grid, type Shape } from '../grid.ts';
import { checkList, InputError, quote, wrongArgument } from '../input-error.ts';
import { plural } from '../words.ts';
import { compareLabels, dotsOf, inCapitals, readLabel, readLabels } from './label.ts';
import { type Axis, directionOf, lineLength, lineOf, type Move } from './move.ts';

export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 20;

export function checkShape({ rows, columns }: Shape): void {
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side >= SHORTEST_SIDE && side <= LONGEST_SIDE;
  if (fits(rows) && fits(columns)) return;
  const size = `${plural(rows, 'row')} of ${plural(columns, 'dot')}`;
  throw new InputError(`The board has ${size}, but each side must be ${SHORTEST_SIDE} to ${LONGEST_SIDE}.`);
}

/** A shape. A pattern that has been through JSON or `structuredClone` also has its labels, row by row. */
type PatternData = Shape & { readonly cells?: readonly string[] };

// `Pattern` is part of the library, whose callers may have no types. So its public methods check their arguments.

function asLabel(given: unknown): string {
  if (typeof given === 'string' || typeof given === 'number') return String(given);
  throw wrongArgument('A label', 'text', given);
}

function labelsOf(data: PatternData): string[] {
  if (typeof data?.rows !== 'number' || typeof data.columns !== 'number') {
    throw wrongArgument("A Pattern's source", 'a size, { rows, columns } or a Pattern', data);
  }
  checkShape(data);
  const count = data.rows * data.columns;
  const { cells } = data;
  if (cells === undefined) return new Array(count).fill('B');
  if (Array.isArray(cells) && cells.length === count) return readLabels(Array.from(cells, asLabel));
  throw wrongArgument('cells', `a list of ${count} labels`, cells);
}

/** A board of dots whose rows and columns rotate. Dots with equal labels have equal colours. */
export class Pattern extends Grid<string> {
  /** Whether "a" and "A" are different dots here. */
  readonly #keepsCase: boolean;

  /** Makes a blue board of the given size, or a copy of another pattern. */
  constructor(source: number | PatternData);
  constructor(source: number | PatternData, extra?: unknown) {
    if (extra !== undefined) {
      throw new InputError('A Pattern takes one argument: give two sides as { rows, columns }.');
    }
    const data = typeof source === 'number' ? { rows: source, columns: source } : source;
    const isCopy = data instanceof Pattern;
    super(data, isCopy ? data.cells : labelsOf(data));
    this.#keepsCase = isCopy ? data.#keepsCase : this.cells.some((label) => label !== inCapitals(label));
  }

  override set(row: number, column: number, colour: string): void {
    const label = readLabel(asLabel(colour));
    super.set(row, column, this.#keepsCase ? label : inCapitals(label));
  }

  override equals(other: Pattern): boolean {
    if (!other?.cells) throw wrongArgument('The other board', 'a Pattern', other);
    return super.equals(other);
  }

  setRow(row: number, colour: string): void {
    for (let column = 0; column < this.columns; column++) this.set(row, column, colour);
  }

  setColumn(column: number, colour: string): void {
    for (let row = 0; row < this.rows; row++) this.set(row, column, colour);
  }

  rowLeft(row: number): void {
    this.#rotate('row', row, -1);
  }

  rowRight(row: number): void {
    this.#rotate('row', row, 1);
  }

  columnUp(column: number): void {
    this.#rotate('column', column, -1);
  }

  columnDown(column: number): void {
    this.#rotate('column', column, 1);
  }

  move(move: Move): void {
    // A letter alone is refused, as it would be taken for a move of line 0.
    const direction = move?.length > 1 && directionOf(move);
    if (direction === 'L') this.rowLeft(lineOf(move));
    else if (direction === 'R') this.rowRight(lineOf(move));
    else if (direction === 'U') this.columnUp(lineOf(move));
    else if (direction === 'D') this.columnDown(lineOf(move));
    else throw new InputError(`${quote(String(move))} is not a move.`);
  }

  /** A copy with the moves made. This pattern stays as it is. */
  after(moves: Iterable<Move>): Pattern {
    checkList('The moves', moves);
    const copy = new Pattern(this);
    for (const move of moves) copy.move(move);
    return copy;
  }

  /** Draws dots `diam` wide and `gap` apart, with the top left corner at the offset. */
  draw(g: Pen, diam: number, gap = 0, xOffset = 0, yOffset = 0, dots: Dots = dotsOf(sorted(this))): void {
    this.cells.forEach((label, index) => {
      const x = xOffset + (index % this.columns) * (diam + gap) + diam / 2;
      const y = yOffset + Math.floor(index / this.columns) * (diam + gap) + diam / 2;
      const dot = dots.get(label);
      if (dot) drawDot(g, dot, x, y, diam / 2);
    });
  }

  /** Moves each dot of a line one cell, forward if `step` is 1 and back if it is -1. The last one wraps round. */
  #rotate(axis: Axis, line: number, step: number): void {
    const first = axis === 'row' ? this.indexOf(line, 0) : this.indexOf(0, line);
    const stride = axis === 'row' ? 1 : this.columns;
    const last = first + stride * (lineLength(this, axis) - 1);
    const front = step > 0 ? last : first;
    const back = step > 0 ? first : last;
    const cells = this.cells as string[];
    const wrapped = cells[front];
    for (let index = front; index !== back; index -= step * stride)
      cells[index] = cells[index - step * stride];
    cells[back] = wrapped;
  }
}

/** A pattern from its labels, row by row. */
export function patternOf({ rows, columns }: Shape, cells: readonly string[]): Pattern {
  return new Pattern({ rows, columns, cells });
}

/** The board of Sixteen and Loopover: 1, 2, 3 and so on, row by row. */
export function numberedPattern(shape: Shape): Pattern {
  return patternOf(
    shape,
    Array.from({ length: shape.rows * shape.columns }, (_, index) => String(index + 1)),
  );
}

/** For each cell, the cell that its dot has come from once the moves are made. */
export function sourcesAfter(shape: Shape, moves: readonly Move[]): number[] {
  return numberedPattern(shape)
    .after(moves)
    .cells.map((label) => Number(label) - 1);
}

export function countInPlace(board: Pattern, goal: Pattern): number {
  return board.cells.filter((label, index) => label === goal.cells[index]).length;
}

/** The same dots in ascending order. This is the goal of a puzzle that is given without one. */
export function sorted(board: Pattern): Pattern {
  return patternOf(board, board.cells.toSorted(compareLabels));
}
