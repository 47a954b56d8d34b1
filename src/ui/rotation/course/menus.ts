import { type CourseSnapshot, leaveCourse } from '../../../play/rotation/course/commands.ts';
import { commonEntries } from '../../frames/common-entries.ts';
import { heading, paragraph } from '../../frames/controls.ts';
import { closingButton } from '../../frames/frame.ts';
import { COMMON_KEYS, keyList } from '../../frames/help-frame.ts';
import type { Menus } from '../../page.ts';
import { BOARD_KEYS, howToMove } from '../frames/help.ts';
import { recipes } from './recipes.ts';

export const COURSE_MENUS: Menus<CourseSnapshot> = {
  help: () => [
    paragraph('A lesson is done once you solve its last board without Teach me.'),
    ...recipes(),
    heading('Moving'),
    ...howToMove(),
    ...keyList([...BOARD_KEYS, ['H', 'Teach me'], ...COMMON_KEYS]),
  ],
  more: (snapshot, page) => [
    closingButton('Start the lesson again', () => page.controller.startOver()),
    closingButton('Skip to doing it alone', () => page.controller.scramble()),
    closingButton('Leave the course', () => leaveCourse(page.controller)),
    ...commonEntries(page, () => snapshot.link),
  ],
};
