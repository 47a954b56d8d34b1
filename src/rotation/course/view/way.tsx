import { readBoard } from '../../../model/rotation/board-text.ts';
import type { Way } from '../../../shell/frames/page.ts';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { COURSE_TAB } from '../feature.ts';
import { isPassed, SYLLABUS } from '../syllabus.ts';

const STAIRS = 'SSSG/SSGG/SGGG/GGGG';

export const COURSE_WAY: Way = {
  tab: COURSE_TAB,
  picture: <Mosaic picture={readBoard(STAIRS)} />,
  progress: (controller) =>
    controller.read(({ saves }) => {
      const passed = SYLLABUS.filter((chapter) => isPassed(chapter, saves)).length;
      return { words: `${passed} of ${SYLLABUS.length} lessons done`, share: passed / SYLLABUS.length };
    }),
};
