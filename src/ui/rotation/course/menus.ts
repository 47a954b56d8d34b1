import type { CourseDetails } from '../../../play/rotation/course/place.ts';
import { commonEntries } from '../../frames/common-entries.ts';
import type { Menus } from '../../page.ts';
import type { BoardSnapshot } from '../board-applet.ts';
import { howToMove } from '../frames/help.ts';

export const COURSE_MENUS: Menus<BoardSnapshot<CourseDetails>> = {
  help: () => howToMove(),
  more: (snapshot, page) => commonEntries(page, () => snapshot.link),
};
