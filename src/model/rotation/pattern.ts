import { type Dots, drawDot, type Pen } from '../../drawing/dots.ts';
import { Grid, type Shape } from '../grid.ts';
import { checkList, InputError, quote, wrongArgument } from '../input-error.ts';
import { plural } from '../words.ts';
import { compareLabels, dotsOf, inCapitals, readLabel, readLabels } from './label.ts';
import { directionOf, lineOf, type Move } from './move.ts';

export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 20;

export function checkShape({ rows, columns }: Shape): void {
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side >= SHORTEST_SIDE && side <= LONGEST_SIDE;
  if (fits(rows) && fits(columns)) return;
  const size = `${plural(rows, 'row')} of ${plural(columns, 'dot')}`;
  throw new InputError(`The board has ${size}, but each side must be ${SHORTEST_SIDE} to ${LONGEST_SIDE}.`);
}

/** A shape, with the labels row by row if it is what JSON or `structuredClone` made of a pattern. */
type PatternData = Shape & { readonly cells?: readonly string[] };

function labelsOf(data: PatternData): string[] {
  if (typeof data?.rows !== 'number' || typeof data.columns !== 'number') {
    throw wrongArgument("A Pattern's source", 'a size, { rows, columns } or a Pattern', data);
  }
  checkShape(data);
  const count = data.rows * data.columns;
  const { cells } = data;
  if (cells === undefined) return new Array(count).fill('B');
  if (Array.isArray(cells) && cells.length === count) return readLabels([...cells]);
  throw wrongArgument('cells', `a list of ${count} labels`, cells);
}

/** A board of dots whose rows and columns rotate. Dots with equal labels have equal colours. */
export class Pattern extends Grid<string> {
  /** Whether "a" and "A" are different dots here. */
  readonly #keepsCase: boolean;

  /** A blue board of a size or a shape, or a copy of another pattern. */
  constructor(source: number | PatternData);
  constructor(source: number | PatternData, extra?: unknown) {
    if (extra !== undefined && typeof source === 'number' && extra !== source) {
      throw new InputError('A Pattern takes one argument: give two sides as { rows, columns }.');
    }
    const data = typeof source === 'number' ? { rows: source, columns: source } : source;
    const isCopy = data instanceof Pattern;
    super(data, isCopy ? data.cells : labelsOf(data));
    this.#keepsCase = isCopy ? data.#keepsCase : this.cells.some((label) => label !== inCapitals(label));
  }

  override set(row: number, column: number, colour: string): void {
    const label = readLabel(colour);
    super.set(row, column, this.#keepsCase ? label : inCapitals(label));
  }

  setRow(row: number, colour: string): void {
    for (let column = 0; column < this.columns; column++) this.set(row, column, colour);
  }

  setColumn(column: number, colour: string): void {
    for (let row = 0; row < this.rows; row++) this.set(row, column, colour);
  }

  rowLeft(row: number): void {
    this.#rotate(this.columns, row, 0, 0, 1);
  }

  rowRight(row: number): void {
    this.#rotate(this.columns, row, this.columns - 1, 0, -1);
  }

  columnUp(column: number): void {
    this.#rotate(this.rows, 0, column, 1, 0);
  }

  columnDown(column: number): void {
    this.#rotate(this.rows, this.rows - 1, column, -1, 0);
  }

  move(move: Move): void {
    // Without its number, a move would be taken for one of line 0.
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

  /** Pulls a line toward the cell at (row, column), whose dot wraps round to the far end. */
  #rotate(length: number, row: number, column: number, down: number, across: number): void {
    const wrapped = this.get(row, column);
    const cells = this.cells as string[];
    const stride = down * this.columns + across;
    let index = row * this.columns + column;
    for (let step = 1; step < length; step++, index += stride) cells[index] = cells[index + stride];
    cells[index] = wrapped;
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

export function countInPlace(board: Pattern, goal: Pattern): number {
  return board.cells.filter((label, index) => label === goal.cells[index]).length;
}

/** The same dots in ascending order: the goal of a puzzle that names none. */
export function sorted(board: Pattern): Pattern {
  return patternOf(board, board.cells.toSorted(compareLabels));
}
