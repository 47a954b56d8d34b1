import { type CourseSnapshot, leaveCourse } from '../../../play/rotation/course/commands.ts';
import { commonEntries } from '../../frames/common-entries.ts';
import { heading, paragraph } from '../../frames/controls.ts';
import { closingButton } from '../../frames/frame.ts';
import { COMMON_KEYS, keyList } from '../../frames/help-frame.ts';
import type { Menus } from '../../page.ts';
import { BOARD_KEYS, howToMove } from '../frames/help.ts';

const RECIPES = {
  'Slide: the top row':
    'Slide the dot under its place, and lift it. If it is in the top row already, lower it first.',
  'Fetch: the middle rows':
    'Lower the place to the row of the dot, slide the dot in, and lift the column back. If the dot is right below its place, slide it aside first. If it is in its own row, lower it first, and lift both columns at the end.',
  'Cycle three: the last row':
    'Slide the lowest number home. Then lift the next dot out, and keep to its column. Slide its place there, and lower. Slide a spare, any other unfinished dot of the row, there, and lift. Slide the stray from the top row back, and lower.',
  'Swap two: the last two dots':
    'Use the last row, and the column of the dot that belongs last: up, left left down, left up left down, left. On a wider board, repeat left up left down until the other dot is at the far right. A numbered 5×5 never needs this.',
};

export const COURSE_MENUS: Menus<CourseSnapshot> = {
  help: () => [
    paragraph(
      'Always work on the lowest number that is not home. A lesson is done once you solve its last board without Teach me.',
    ),
    ...Object.entries(RECIPES).flatMap(([trick, recipe]) => [heading(trick), paragraph(recipe)]),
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
