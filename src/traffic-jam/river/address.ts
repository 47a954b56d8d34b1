import type { Controller } from '../../core/controller.ts';
import { attempt, InputError, quote } from '../../model/input-error.ts';
import { solveTrafficJam } from '../../model/traffic-jam/solution.ts';
import {
  type Groups,
  lineUp,
  readGroups,
  STANDARD_GROUPS,
  TrafficJam,
} from '../../model/traffic-jam/traffic-jam.ts';
import type { Fields } from '../../reader/link.ts';
import { lineUpRecord } from './rules.ts';

const REVEALED = ['totals', 'steps', 'formula'] as const;
/** How much of the lesson's answer is on show. Each includes those before it. */
export type Revealed = (typeof REVEALED)[number];

/** What a teacher chooses, and what stays when the groups change. */
interface ClassOptions {
  readonly aids: boolean;
  /** Only in a pupil's view. */
  readonly pupil?: Revealed;
}

/** What an address of Traffic Jam says. */
export interface RiverAddress extends ClassOptions {
  readonly groups: Groups;
  /** A position handed over by a link. */
  readonly start?: string;
  /** After a Scramble on such a link: the link's own position, to which Start over returns. */
  readonly origin?: string;
}

/** Arrows and a full stop would not survive in a link, so positions travel as Right, Left and Empty. */
const OCCUPANTS = '><.';
const LETTERS = 'RLE';

function translate(text: string, from: string, to: string): string {
  return [...text].map((character) => to[from.indexOf(character)] ?? character).join('');
}

export function writeRiverAddress({ groups, aids, pupil, start, origin }: RiverAddress): string {
  const sizes = lineUp(groups) === lineUp(STANDARD_GROUPS) ? '' : `=${groups.left},${groups.right}`;
  const fields = [
    `traffic-jam${sizes}`,
    aids && 'aids',
    pupil && (pupil === 'totals' ? 'pupil' : `pupil=${pupil}`),
    start && `start=${translate(start, OCCUPANTS, LETTERS)}`,
    origin && `from=${translate(origin, OCCUPANTS, LETTERS)}`,
  ];
  return fields.filter(Boolean).join('&');
}

export function readRiverAddress(fields: Fields): RiverAddress {
  const sizes = fields.get('traffic-jam');
  const [left, ...right] = sizes?.split(',') ?? [];
  const groups = sizes ? readGroups(left, right.length > 0 ? right.join() : left) : STANDARD_GROUPS;
  const isOn = (name: string): boolean => !/^(0|off|no|false)$/i.test(fields.get(name) ?? 'off');
  const revealed = REVEALED.find((each) => each === fields.get('pupil')?.toLowerCase()) ?? 'totals';
  const start = readPosition(fields.get('start'), groups);
  // Other sites add fields of their own, and one of those may be called "from".
  const origin = start && attempt(() => readPosition(fields.get('from'), groups));
  return { groups, aids: isOn('aids'), pupil: isOn('pupil') ? revealed : undefined, start, origin };
}

function readPosition(letters: string | undefined, groups: Groups): string | undefined {
  if (!letters) return undefined;
  const position = translate(letters.toUpperCase().replaceAll('_', 'E'), LETTERS, OCCUPANTS);
  if (!/^[<>]*\.[<>]*$/.test(position))
    throw new InputError(
      `${quote(letters)} is not a position: write R or L for each person, and one E for the empty rock.`,
    );
  const jam = new TrafficJam(position);
  if (lineUp(jam) !== lineUp(groups)) {
    throw new InputError(
      `The position has groups of ${jam.left} and ${jam.right}, but the link says ${groups.left} and ${groups.right}.`,
    );
  }
  if (jam.isWon()) throw new InputError('The position in the link is already won.');
  if (!solveTrafficJam(jam)) throw new InputError('The position in the link cannot be won.');
  return position;
}

/** The address that hands a start to a class. The line-up needs no spelling out. */
export function linkFor(start: TrafficJam, { aids, pupil }: ClassOptions): string {
  return writeRiverAddress({
    groups: start,
    aids,
    pupil,
    start: `${start}` === lineUp(start) ? undefined : `${start}`,
  });
}

/** Opens other groups at their line-up, as a class expects. If they had an unfinished game, Bring back offers it. */
export function changeGroups(controller: Controller, groups: Groups, { aids, pupil }: ClassOptions): void {
  controller.run(() => {
    controller.show(writeRiverAddress({ groups, aids, pupil }));
    controller.startOver();
  });
}

/** After a Scramble on a teacher's link, this goes back to the link's own position. */
export function startOver(controller: Controller, { groups, origin }: RiverAddress): void {
  if (origin) controller.deal({ ...lineUpRecord(groups), start: origin });
  else controller.startOver();
}

/** Leaves a linked position, to which Start over would return, for the line-up of the same groups. */
export function goToLineUp(controller: Controller, groups: Groups): void {
  controller.deal(lineUpRecord(groups));
}
