import { ClosingButton, Frame } from '../../../shell/frames/frame.tsx';
import { COMMON_KEYS, type KeyHelp, KeyList } from '../../../shell/frames/help-frame.tsx';
import type { Menus } from '../../../shell/frames/page.ts';
import { BOARD_KEYS, HowToMove, MarkChoices } from '../../board/view/frame-parts.tsx';
import { DailyResults } from '../../daily/view/frames.tsx';
import type { RiddleSnapshot } from '../referee.ts';

const KEYS: readonly KeyHelp[] = [
  ...BOARD_KEYS,
  ['H', 'Hint'],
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
      <p>
        Undo and Start over are free. A win turns a numbered riddle's square black, and a win in the number
        adds a star. After a Hint, a win on the same day leaves only a tick.
      </p>
      <p>
        Today opens the riddle of the day. Win it, or that day's full scramble, by the end of the next day to
        keep your streak.
      </p>
      <KeyList keys={KEYS} />
    </>
  ),

  More({ page, snapshot: { details } }) {
    const { daily } = details;
    if (!daily) return null;
    const showResults = (): unknown =>
      new Frame(page, 'Results', () => <DailyResults standing={daily} />).show();
    return <ClosingButton onPress={showResults}>Results</ClosingButton>;
  },

  Settings: MarkChoices,
};
