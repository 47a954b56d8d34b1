import { readBoard } from '../../../model/rotation/board-text.ts';
import type { Way } from '../../../shell/frames/page.ts';
import { Mosaic } from '../../board/view/mosaic.tsx';
import { scoreInWords } from '../challenge.ts';
import { bestOfLastRace } from '../commands.ts';
import { RACE_TAB } from '../feature.ts';
import { sizeName } from '../race.ts';

const FLAG = 'BYBY/YBYB/BYBY/YBYB';

export const RACE_WAY: Way = {
  tab: RACE_TAB,
  picture: <Mosaic picture={readBoard(FLAG)} />,
  async progress(controller) {
    const best = await bestOfLastRace(controller);
    return { words: best ? `${sizeName(best.race)} · best ${scoreInWords(best)}` : 'Against the clock' };
  },
};
