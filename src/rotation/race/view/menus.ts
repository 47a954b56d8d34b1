import { attempt } from '../../../model/input-error.ts';
import { type Content, element } from '../../../platform/dom.ts';
import { commonEntries } from '../../../shell/frames/common-entries.ts';
import { paragraph } from '../../../shell/frames/controls.ts';
import { closingButton } from '../../../shell/frames/frame.ts';
import { COMMON_KEYS, type KeyHelp, keyList } from '../../../shell/frames/help-frame.ts';
import type { Menus } from '../../../shell/frames/page.ts';
import { howToMove } from '../../board/view/help.ts';
import { leaveRace } from '../commands.ts';
import { EVENT_NAMES, EVENTS } from '../race.ts';
import { solveAddress } from '../solve-link.ts';
import { lookChoices } from './choice-frames.ts';
import { EVENT_RULES, type RaceSnapshot } from './words.ts';

const KEYS: readonly KeyHelp[] = [
  ['Arrows, WASD or HJKL', 'Move the cursor'],
  ['The same with Space or Shift held', "Pull the cursor's line"],
  ['Enter', 'Scramble, or Done'],
  ['Enter, Escape in a replay', 'Play or pause, go back'],
  ...COMMON_KEYS.filter(([key]) => key !== 'S'),
];

function raceHelp(): Content[] {
  return [
    paragraph('Press Scramble, and put the dots back in order, row by row, as fast as you can.'),
    ...howToMove(),
    ...EVENT_NAMES.map((event) =>
      paragraph(element('strong', {}, `${EVENTS[event].title}. `), EVENT_RULES[event]),
    ),
    paragraph(
      'Scramble during a solve counts it as a DNF: did not finish. ',
      'An average drops its best and its worst twentieth, rounded up, and a DNF is the worst.',
    ),
    ...keyList(KEYS),
  ];
}

export const RACE_MENUS: Menus<RaceSnapshot> = {
  help: raceHelp,
  more: ({ link, details: { replayed } }, page) => [
    closingButton('Leave race', () => void leaveRace(page.controller)),
    ...commonEntries(
      page,
      () => (replayed && attempt(() => solveAddress(replayed))) ?? link,
      () => lookChoices(page),
    ),
  ],
};
