import { SetResults } from '../../../common/view/set-results.tsx';
import { COMMON_KEYS, type KeyHelp, KeyList } from '../../../shell/frames/help-frame.tsx';
import type { Menus } from '../../../shell/frames/page.ts';
import { BOARD_KEYS, HowToMove, MarkChoices } from '../../board/view/frame-parts.tsx';
import { DailyResults } from '../../daily/view/frames.tsx';
import type { RiddleSnapshot } from '../referee.ts';
import { RIDDLE_SERIES, SETS } from '../riddle.ts';
import { RIDDLES_SHOW_WANTED } from '../settings.ts';

const KEYS: readonly KeyHelp[] = [
  ...BOARD_KEYS,
  ['H', 'A clue, and then the move'],
  ['R', 'Start over'],
  ['N', 'Next riddle, after a win'],
  ...COMMON_KEYS.filter(([key]) => key !== 'S'),
];

export const RIDDLE_MENUS: Menus<RiddleSnapshot> = {
  Help: () => (
    <>
      <p>
        Make the puzzle match its goal. It can be done in the number of moves that is given, and in no fewer.
      </p>
      <HowToMove />
      <p>A spot in the corner of a dot shows which colour belongs there. Undo and Start over cost nothing.</p>
      <p>
        If you are stuck, Hint gives a clue, and a second press gives the move. If you have gone wrong, it
        says how far to undo. After a win, Watch solution shows what each move is for.
      </p>
      <p>
        A riddle earns a star if you use the fewest moves and no hint. Watching a solution counts as a hint.
        After a hint, you can try for the star again the next day. The Album keeps the pictures that you have
        solved.
      </p>
      <p>
        The Album also leads to Endless, which makes new riddles at your level. There, a star takes you up,
        and a hint or Skip takes you down.
      </p>
      <p>
        Today opens the riddle of the day. Win it, or that day's full scramble, by the end of the next day to
        keep your streak.
      </p>
      <KeyList keys={KEYS} />
    </>
  ),

  Results: ({ page }) => (
    <>
      <SetResults page={page} name="Sets of riddles" series={RIDDLE_SERIES} sets={SETS} />
      <DailyResults page={page} />
    </>
  ),

  Settings: (props) => <MarkChoices {...props} showsWanted={RIDDLES_SHOW_WANTED} />,
};
