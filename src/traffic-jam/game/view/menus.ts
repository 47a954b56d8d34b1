import type { Controller } from '../../../core/controller.ts';
import { LARGEST_GROUP, readGroups } from '../../../model/traffic-jam/traffic-jam.ts';
import { commonEntries } from '../../../shell/frames/common-entries.ts';
import { checkbox } from '../../../shell/frames/controls.ts';
import { closingButton, type Frame } from '../../../shell/frames/frame.ts';
import type { Menus } from '../../../shell/frames/page.ts';
import { type Crossing, changeGroups, writeCrossing } from '../../river/crossing.ts';
import type { JamSnapshot } from '../level.ts';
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
