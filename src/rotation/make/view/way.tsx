import { readBoard } from '../../../model/rotation/board-text.ts';
import { plural } from '../../../model/words.ts';
import type { Way } from '../../../shell/frames/page.ts';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { MAKE_TAB } from '../feature.ts';
import { SAVED_CREATIONS } from '../saved.ts';

const PENCIL = 'SSSPP/SSYYP/SYYYS/BYYSS/BBSSS';

export const MAKE_WAY: Way = {
  tab: MAKE_TAB,
  picture: <Mosaic picture={readBoard(PENCIL)} />,
  progress: (controller) =>
    controller.read(({ saves }) => {
      const { length } = saves.list(SAVED_CREATIONS);
      return {
        words: length > 0 ? `${plural(length, 'picture')} of your own` : 'A riddle of your own, for a friend',
      };
    }),
};
