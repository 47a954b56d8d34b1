import { Grid } from '../grid.ts';
import { checkList, InputError, quote, readWholeNumber, wrongArgument } from '../input-error.ts';

/** A person facing right, a person facing left, or the empty rock. */
export type Occupant = '>' | '<' | '.';

export interface Groups {
  /** People who start on the left, and so face right. */
  readonly left: number;
  readonly right: number;
}

export const STANDARD_GROUPS: Groups = { left: 5, right: 5 };
export const LARGEST_GROUP = 20;

export function readGroups(left: string, right: string): Groups {
  return {
    left: readWholeNumber(left, 'The left group', 1, LARGEST_GROUP),
    right: readWholeNumber(right, 'The right group', 1, LARGEST_GROUP),
  };
}

/** The position in which a game starts, such as `>>.<<`. */
export function lineUp({ left, right }: Groups): string {
  return `${'>'.repeat(left)}.${'<'.repeat(right)}`;
}

/** The position that wins, such as `<<.>>`. */
export function crossed({ left, right }: Groups): string {
  return `${'<'.repeat(right)}.${'>'.repeat(left)}`;
}

/** Two groups. A game that has been through JSON or `structuredClone` also has its rocks. */
type TrafficJamData = Groups & { readonly rocks?: readonly Occupant[] };

function positionOf(data: TrafficJamData): string {
  if (typeof data !== 'object' || !data || Array.isArray(data)) {
    throw wrongArgument("A TrafficJam's source", '{ left, right }, a position or a TrafficJam', data);
  }
  if (data.rocks !== undefined) {
    checkList('rocks', data.rocks);
    return [...data.rocks].join('');
  }
  for (const side of ['left', 'right'] as const) {
    if (typeof data[side] !== 'number') throw wrongArgument(`The ${side} group`, 'a number', data[side]);
  }
  return lineUp(readGroups(String(data.left), String(data.right)));
}

function readPosition(source: TrafficJamData | string): Required<TrafficJamData> {
  const given = typeof source === 'string' ? source : positionOf(source);
  const position = given.replaceAll('_', '.');
  if (!/^[<>]*\.[<>]*$/.test(position)) {
    throw new InputError(
      `${quote(given)} is not a position: write > or < for each person, and one "." for the empty rock.`,
    );
  }
  const count = (person: Occupant): string => String(position.split(person).length - 1);
  return { ...readGroups(count('>'), count('<')), rocks: [...position] as Occupant[] };
}

/** Two groups passing each other on a river, which is a grid with one row of rocks. Rocks are numbered from 1. */
export class TrafficJam extends Grid<Occupant> implements Groups {
  readonly left: number;
  readonly right: number;
  /** Who stands on each rock, from left to right. It is this game's name for the grid's cells. */
  readonly rocks: readonly Occupant[] = this.cells;

  /** Takes two groups to line up, a position such as `>><.<`, or a game to copy. The default is five a side. */
  constructor(source: TrafficJamData | string = STANDARD_GROUPS) {
    const { left, right, rocks } = source instanceof TrafficJam ? source : readPosition(source);
    super({ rows: 1, columns: rocks.length }, rocks);
    this.left = left;
    this.right = right;
  }

  get emptyRock(): number {
    return this.rocks.indexOf('.') + 1;
  }

  /** A person steps forward onto the empty rock, or jumps there over one person who faces them. */
  canMove(rock: number): boolean {
    const person = this.rocks[rock - 1];
    if (person !== '>' && person !== '<') return false;
    const forward = person === '>' ? 1 : -1;
    const distance = (this.emptyRock - rock) * forward;
    return distance === 1 || (distance === 2 && this.rocks[rock - 1 + forward] !== person);
  }

  legalMoves(): number[] {
    const empty = this.emptyRock;
    return [empty - 2, empty - 1, empty + 1, empty + 2].filter((rock) => this.canMove(rock));
  }

  /** Moves the person on `rock` if the rules allow it, and returns whether they did. */
  move(rock: number): boolean {
    if (!this.canMove(rock)) return false;
    this.set(0, this.emptyRock - 1, this.rocks[rock - 1]);
    this.set(0, rock - 1, '.');
    return true;
  }

  /** A copy with the moves made. This game stays as it is. */
  after(rocks: Iterable<number>): TrafficJam {
    checkList('The rocks to move', rocks);
    const copy = new TrafficJam(this);
    for (const rock of rocks) copy.move(rock);
    return copy;
  }

  isWon(): boolean {
    return this.toString() === crossed(this);
  }

  /** The position as the constructor reads it. */
  override toString(): string {
    return this.rocks.join('');
  }
}
