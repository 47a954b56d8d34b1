import { SetResults } from '../../../common/view/set-results.tsx';
import { COMMON_KEYS, type KeyHelp, KeyList } from '../../../shell/frames/help-frame.tsx';
import type { Menus } from '../../../shell/frames/page.ts';
import { HopPicture } from '../../river/view/hop-picture.tsx';
import { JUNCTION_SERIES, SETS } from '../collection.ts';
import type { JunctionSnapshot } from '../referee.ts';

const KEYS: readonly KeyHelp[] = [
  ['Arrows', 'Choose a rock'],
  ['Enter', 'Move its arrow'],
  ['H', 'Hint'],
  ['R', 'Start over'],
  ['N', 'Next junction, after a win'],
  ...COMMON_KEYS.filter(([key]) => key !== 'S'),
];

export const JUNCTION_MENUS: Menus<JunctionSnapshot> = {
  Help: () => (
    <>
      <p>
        Get every arrow to where it belongs. A small sign in the corner of a rock shows which arrow belongs
        there. While such an arrow stands on it, the rock has a coloured rim instead. The other rocks should
        end up empty.
      </p>
      <HopPicture />
      <p>
        Press an arrow to move it the way it points. It can step onto an empty rock just ahead, or jump to one
        over an arrow that faces it. It cannot jump an arrow from another lane. In the last two junctions the
        arrows slant, and may go either way that they lean.
      </p>
      <p>
        <strong>The game can jam,</strong> so that nobody can move. Undo and Start over cost nothing. If you
        have gone wrong, Hint says how far to undo, and otherwise it gives the next move.
      </p>
      <p>
        A junction earns a star if you use the fewest moves and no hint. After a hint, you can try for the
        star again the next day. The Album has all 32 junctions, and River leads to the game on one row of
        rocks.
      </p>
      <KeyList keys={KEYS} />
    </>
  ),

  Results: ({ page }) => (
    <SetResults page={page} name="Sets of junctions" series={JUNCTION_SERIES} sets={SETS} />
  ),
};
