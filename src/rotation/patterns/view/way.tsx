import { isBlack } from '../../../common/award.ts';
import { BUILT_IN_PATTERNS } from '../../../model/rotation/built-in-patterns.ts';
import type { Way } from '../../../shell/frames/page.ts';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { PATTERNS_TAB } from '../level.ts';
import { SAVED_AWARDS } from '../results.ts';

export const PATTERNS_WAY: Way = {
  tab: PATTERNS_TAB,
  picture: <Mosaic picture={BUILT_IN_PATTERNS[5].goal} />,
  progress: (controller) =>
    controller.read(({ saves }) => {
      const { length } = BUILT_IN_PATTERNS;
      const solved = BUILT_IN_PATTERNS.filter(({ id }) => isBlack(saves.read(SAVED_AWARDS, id))).length;
      return { words: `${solved} of ${length} squares turned black`, share: solved / length };
    }),
};
