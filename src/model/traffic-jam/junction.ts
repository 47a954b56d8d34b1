import { Grid, rowAndColumn } from '../grid.ts';
import { checkList } from '../input-error.ts';

/** `a` and `b` are slanting arrows: `a` may go down or right, and `b` up or left. */
export type Arrow = '>' | '<' | 'v' | '^' | 'a' | 'b';
/** A place on the grid is a rock with an arrow on it, an empty rock, or open water. */
export type Place = Arrow | '.' | '#';

type Direction = readonly [down: number, right: number];

const RIGHT: Direction = [0, 1];
const LEFT: Direction = [0, -1];
const DOWN: Direction = [1, 0];
const UP: Direction = [-1, 0];

/** The ways in which each arrow may go, and the arrow that faces it. */
const ARROWS: Readonly<Record<Arrow, { ways: readonly Direction[]; opposite: Arrow }>> = {
  '>': { ways: [RIGHT], opposite: '<' },
  '<': { ways: [LEFT], opposite: '>' },
  v: { ways: [DOWN], opposite: '^' },
  '^': { ways: [UP], opposite: 'v' },
  a: { ways: [DOWN, RIGHT], opposite: 'b' },
  b: { ways: [UP, LEFT], opposite: 'a' },
};

export function isArrow(place: Place | undefined): place is Arrow {
  return place !== undefined && place !== '.' && place !== '#';
}

/**
 * Arrows on a grid of rocks, with the rule of Traffic Jam. Places count from 1, row by row, and a move is the
 * number of the rock that an arrow leaves.
 */
export class Junction<Cell extends Place = Place> extends Grid<Cell> {
  get isRiver(): boolean {
    return this.rows === 1;
  }

  /** Where the rocks are, written as if all were empty. */
  get footprint(): string {
    return this.toString().replace(/[^#/]/g, '.');
  }

  /**
   * Where the arrow on a rock can go: a step onto an empty rock, or a jump to one over an arrow that faces it. A
   * slanting arrow has two directions, but still only one landing, since its junction has only one empty rock.
   */
  landingOf(rock: number): number | undefined {
    const arrow: Place = this.cells[rock - 1];
    if (!isArrow(arrow)) return undefined;
    const { ways, opposite } = ARROWS[arrow];
    for (const way of ways) {
      const next = this.placeBeyond(rock, way, 1);
      const landing = next && this.cells[next - 1] === opposite ? this.placeBeyond(rock, way, 2) : next;
      if (landing && this.cells[landing - 1] === '.') return landing;
    }
    return undefined;
  }

  canMove(rock: number): boolean {
    return this.landingOf(rock) !== undefined;
  }

  legalMoves(): number[] {
    const rocks: number[] = [];
    for (let rock = 1; rock <= this.cells.length; rock++) if (this.canMove(rock)) rocks.push(rock);
    return rocks;
  }

  /** Moves the arrow on `rock` if the rule allows it, and returns whether it did. */
  move(rock: number): boolean {
    const landing = this.landingOf(rock);
    if (!landing) return false;
    this.set(...rowAndColumn(this, landing - 1), this.cells[rock - 1]);
    this.set(...rowAndColumn(this, rock - 1), '.' as Cell);
    return true;
  }

  /** A copy with the moves made. This one stays as it is. */
  after(rocks: Iterable<number>): this {
    checkList('The rocks to move', rocks);
    const copy = this.copy() as this;
    for (const rock of rocks) copy.move(rock);
    return copy;
  }

  /** How far apart two places are, along rows and columns. */
  stepsBetween(from: number, to: number): number {
    const [fromRow, fromColumn] = rowAndColumn(this, from - 1);
    const [toRow, toColumn] = rowAndColumn(this, to - 1);
    return Math.abs(toRow - fromRow) + Math.abs(toColumn - fromColumn);
  }

  /** The position as `readJunction` reads it. */
  override toString(): string {
    const { columns } = this;
    const rowText = (row: number): string => this.cells.slice(row * columns, (row + 1) * columns).join('');
    return Array.from({ length: this.rows }, (_, row) => rowText(row)).join('/');
  }

  protected copy(): Junction<Cell> {
    return new Junction(this, this.cells);
  }

  /** The place that lies some steps away from a rock. It is undefined if that is off the grid. */
  private placeBeyond(rock: number, [down, right]: Direction, steps: number): number | undefined {
    const [row, column] = rowAndColumn(this, rock - 1);
    const toRow = row + down * steps;
    const toColumn = column + right * steps;
    const isOnGrid = toRow >= 0 && toRow < this.rows && toColumn >= 0 && toColumn < this.columns;
    return isOnGrid ? toRow * this.columns + toColumn + 1 : undefined;
  }
}

/** Reads rows that are joined by slashes, such as `#v#/>.</#^#`. */
export function readJunction(text: string): Junction {
  const rows = text.split('/');
  return new Junction({ rows: rows.length, columns: rows[0].length }, [...rows.join('')] as Place[]);
}
