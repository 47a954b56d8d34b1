import { LARGEST_GROUP, readGroups } from '../../model/traffic-jam/traffic-jam.ts';
import type { Controller } from '../../play/controller.ts';
import { type Crossing, writeCrossing } from '../../play/traffic-jam/addresses.ts';
import { changeGroups } from '../../play/traffic-jam/commands.ts';
import type { JamSnapshot } from '../../play/traffic-jam/levels.ts';
import { commonEntries } from '../frames/common-entries.ts';
import { checkbox } from '../frames/controls.ts';
import { closingButton, type Frame } from '../frames/frame.ts';
import type { Menus } from '../page.ts';
import { help } from './help.ts';
import { numberFrame } from './number-frame.ts';

export const TRAFFIC_JAM_MENUS: Menus<JamSnapshot> = {
  help,

  more({ details, settings, start }, page) {
    const { controller } = page;
    let crossing: Crossing = details;
    const solution = closingButton('Show solution', () => {
      controller.stopWatching();
      controller.showSolution();
    });
    solution.hidden = !details.aids;
    return [
      closingButton('Groups', () => groupsFrame(controller, crossing).show()),
      checkbox('Lesson panel', settings.showsLesson, (showsLesson) =>
        controller.changeSettings({ showsLesson }),
      ),
      checkbox('Aids', details.aids, (aids) => {
        crossing = { ...crossing, aids };
        page.go(writeCrossing(crossing));
        solution.hidden = !aids;
      }),
      solution,
      ...commonEntries(page, () => writeCrossing({ groups: start, aids: crossing.aids, start: `${start}` })),
    ];
  },
};

function groupsFrame(controller: Controller, { groups, aids }: Crossing): Frame {
  return numberFrame({
    title: 'Groups',
    question: `How many people start on each side? From 1 to ${LARGEST_GROUP}.`,
    fields: { Left: groups.left, Right: groups.right },
    verb: 'Play',
    accept: (left, right) => void changeGroups(controller, readGroups(left, right), aids),
  });
}
