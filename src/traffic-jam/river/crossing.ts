import type { Controller } from '../../core/controller.ts';
import { InputError } from '../../model/input-error.ts';
import { solveTrafficJam } from '../../model/traffic-jam/crossing.ts';
import {
  type Groups,
  lineUp,
  readGroups,
  STANDARD_GROUPS,
  TrafficJam,
} from '../../model/traffic-jam/traffic-jam.ts';
import type { Fields } from '../../reader/link.ts';
import { lineUpRecord } from './rules.ts';

/** What an address of Traffic Jam says. */
export interface Crossing {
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

export function writeCrossing({ groups, aids, start }: Crossing): string {
  const sizes = lineUp(groups) === lineUp(STANDARD_GROUPS) ? '' : `=${groups.left},${groups.right}`;
  const position = start ? `&start=${translate(start, OCCUPANTS, LETTERS)}` : '';
  return `traffic-jam${sizes}${aids ? '&aids' : ''}${position}`;
}

export function readCrossing(fields: Fields): Crossing {
  const sizes = fields.get('traffic-jam');
  const [left, ...right] = sizes?.split(',') ?? [];
  const groups = sizes ? readGroups(left, right.length > 0 ? right.join() : left) : STANDARD_GROUPS;
  const aids = !/^(0|off|no|false)$/i.test(fields.get('aids') ?? 'off');
  const letters = fields.get('start');
  if (!letters) return { groups, aids };

  const jam = new TrafficJam(translate(letters.toUpperCase(), LETTERS, OCCUPANTS));
  if (lineUp(jam) !== lineUp(groups)) {
    throw new InputError(
      `The position has groups of ${jam.left} and ${jam.right}, but the link says ${groups.left} and ${groups.right}.`,
    );
  }
  if (jam.isWon()) throw new InputError('The position in the link is already won.');
  if (!solveTrafficJam(jam)) throw new InputError('The position in the link cannot be won.');
  return { groups, aids, start: jam.toString() };
}

/** These groups may have an old game. It stays on offer, but a class expects the line-up. */
export function changeGroups(controller: Controller, groups: Groups, aids: boolean): void {
  controller.run(() => {
    controller.show(writeCrossing({ groups, aids }));
    controller.startOver();
  });
}

/** Leaves a linked position, to which Start over would return, for the line-up of the same groups. */
export function goToLineUp(controller: Controller, groups: Groups): void {
  controller.deal(lineUpRecord(groups));
}
