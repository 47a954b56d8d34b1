import { checkList, InputError, quote, readWholeNumber, wrongArgument } from '../input-error.ts';
import { Junction } from './junction.ts';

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

/** Two groups passing each other on a river, which is a junction of one row with one empty rock. */
export class TrafficJam extends Junction<Occupant> implements Groups {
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

  isWon(): boolean {
    return this.toString() === crossed(this);
  }

  protected override copy(): TrafficJam {
    return new TrafficJam(this);
  }
}
