import { commonEntries } from '../../../shell/frames/common-entries.ts';
import { heading, paragraph } from '../../../shell/frames/controls.ts';
import { closingButton } from '../../../shell/frames/frame.ts';
import { COMMON_KEYS, keyList } from '../../../shell/frames/help-frame.ts';
import type { Menus } from '../../../shell/frames/page.ts';
import { BOARD_KEYS, howToMove } from '../../board/view/help.ts';
import { recipes } from '../../teach/view/recipes.ts';
import { type CourseSnapshot, leaveCourse } from '../commands.ts';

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
