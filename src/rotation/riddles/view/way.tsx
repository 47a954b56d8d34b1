import { readBoard } from '../../../model/rotation/board-text.ts';
import type { Way } from '../../../shell/frames/page.ts';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { standingOf } from '../../daily/standing.ts';
import { RIDDLES_TAB } from '../feature.ts';
import { RIDDLE_SERIES } from '../riddle.ts';
import { CURRENT, SAVED_RATING } from '../saved.ts';

const QUESTION_MARK = 'RRRRRRR/RRYYYRR/RRRRYRR/RRRYYRR/RRRRRRR/RRRYRRR/RRRRRRR';

export const RIDDLES_WAY: Way = {
  tab: RIDDLES_TAB,
  picture: <Mosaic picture={readBoard(QUESTION_MARK)} />,
  progress: (controller) =>
    controller.read((context) => {
      const awards = RIDDLE_SERIES.readAwards(context.saves);
      const solved = awards.filter(Boolean).length;
      const { current } = standingOf(context);
      const level = context.saves.read(SAVED_RATING, CURRENT)?.level;
      const parts = [
        `${solved} of ${awards.length} solved`,
        level && `endless level ${level}`,
        current && `streak ${current}`,
      ];
      return { words: parts.filter(Boolean).join(' · '), share: solved / awards.length };
    }),
};
