import type { Shape } from '../model/grid.ts';
import { InputError, quote } from '../model/input-error.ts';
import { type PuzzleBoards, readPuzzle, writeBoard } from '../model/rotation/board-text.ts';
import { checkShape } from '../model/rotation/pattern.ts';
import { checkMixable } from '../model/rotation/scramble.ts';
import { isSixteenId } from '../model/rotation/sixteen-id.ts';
import { solveTrafficJam } from '../model/traffic-jam/crossing.ts';
import {
  type Groups,
  lineUp,
  readGroups,
  STANDARD_GROUPS,
  TrafficJam,
} from '../model/traffic-jam/traffic-jam.ts';
import { calendarDate, readDate } from './rotation/daily.ts';

/** Which game is open. Each place has an address: the part of a link after the `#`. */
export type Place = RotationPlace | TrafficJamPlace;

export type RotationPlace =
  | { readonly kind: 'pattern'; readonly id: string }
  | { readonly kind: 'numbered'; readonly shape: Shape }
  | { readonly kind: 'daily'; readonly date: string }
  | ({ readonly kind: 'shared' } & PuzzleBoards);

export interface TrafficJamPlace {
  readonly kind: 'traffic-jam';
  readonly groups: Groups;
  readonly aids: boolean;
  /** A position handed over by a link. */
  readonly start?: string;
}

/** Arrows and a full stop would not survive in a link, so positions travel as Right, Left and Empty. */
const OCCUPANTS = '><.';
const LETTERS = 'RLE';

function translate(text: string, from: string, to: string): string {
  return [...text].map((character) => to[from.indexOf(character)] ?? character).join('');
}

export function writeAddress(place: Place): string {
  switch (place.kind) {
    case 'pattern':
      return `pattern=${place.id}`;
    case 'numbered':
      return `numbered=${place.shape.columns}x${place.shape.rows}`;
    case 'daily':
      return `daily=${place.date}`;
    case 'shared':
      return `start=${writeBoard(place.start)}&goal=${writeBoard(place.goal)}`;
    case 'traffic-jam': {
      const { groups, aids, start } = place;
      const sizes = lineUp(groups) === lineUp(STANDARD_GROUPS) ? '' : `=${groups.left},${groups.right}`;
      const position = start ? `&start=${translate(start, OCCUPANTS, LETTERS)}` : '';
      return `traffic-jam${sizes}${aids ? '&aids' : ''}${position}`;
    }
  }
}

type Fields = ReadonlyMap<string, string>;

/** Fields that are not known are passed over: sites add their own to the links that they carry. */
export function readAddress(address: string): Place {
  const fields: Fields = new Map(
    address.split(/&(?:amp;)?/).map((field) => {
      const [name, ...value] = field.split('=');
      return [name.trim().toLowerCase(), value.join('=').trim()];
    }),
  );
  if (isSixteenId(address)) return sharedPlace(readPuzzle(address.split('&')[0], fields.get('goal')));
  if (fields.has('traffic-jam')) return readTrafficJam(fields);
  const [start, daily, id, size] = ['start', 'daily', 'pattern', 'numbered'].map((name) => fields.get(name));
  if (start !== undefined) return sharedPlace(readPuzzle(start, fields.get('goal')));
  if (daily !== undefined) return { kind: 'daily', date: daily ? readDate(daily) : calendarDate() };
  if (id) return { kind: 'pattern', id: id.toLowerCase() };
  if (size) return { kind: 'numbered', shape: readShape(size) };
  throw new InputError(
    `The link names no puzzle: ${quote(address)} has no start board, daily or traffic-jam.`,
  );
}

export function sharedPlace(boards: PuzzleBoards): RotationPlace {
  checkMixable(boards.goal);
  return { kind: 'shared', ...boards };
}

function readShape(text: string): Shape {
  const match = /^(\d+)x(\d+)$/i.exec(text);
  if (!match) throw new InputError(`${quote(text)} is not a size: write width and height, as in 6x4.`);
  const shape = { rows: Number(match[2]), columns: Number(match[1]) };
  checkShape(shape);
  return shape;
}

function readTrafficJam(fields: Fields): TrafficJamPlace {
  const sizes = fields.get('traffic-jam');
  const [left, ...right] = sizes?.split(',') ?? [];
  const groups = sizes ? readGroups(left, right.length > 0 ? right.join() : left) : STANDARD_GROUPS;
  const aids = !/^(0|off|no|false)$/i.test(fields.get('aids') ?? 'off');
  const letters = fields.get('start');
  if (!letters) return { kind: 'traffic-jam', groups, aids };

  const jam = new TrafficJam(translate(letters.toUpperCase(), LETTERS, OCCUPANTS));
  if (lineUp(jam) !== lineUp(groups)) {
    throw new InputError(
      `The position has groups of ${jam.left} and ${jam.right}, but the link says ${groups.left} and ${groups.right}.`,
    );
  }
  if (jam.isWon()) throw new InputError('The position in the link is already won.');
  if (!solveTrafficJam(jam)) throw new InputError('The position in the link cannot be won.');
  return { kind: 'traffic-jam', groups, aids, start: jam.toString() };
}
