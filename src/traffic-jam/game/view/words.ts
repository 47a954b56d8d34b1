import { plural } from '../../../model/words.ts';
import { hopsOf, isJammed } from '../../river/rules.ts';
import { JAMMED } from '../../river/words.ts';
import type { JamSnapshot } from '../level.ts';

/** The status line. It gives no help toward a win. */
export function describeJam(snapshot: JamSnapshot): string {
  const { isOver, moveCount, record, lastMove, can } = snapshot;
  if (isOver)
    return `Hurray, you won! ${plural(moveCount, 'move')}${record.result?.hinted ? ', with hints' : ''}.`;
  if (lastMove?.isBack) return `Undone: back to rock ${lastMove.move}.`;
  if (isJammed(snapshot)) return JAMMED;
  if (moveCount > 0) return describeLast(snapshot);
  if (can.bringBack && record.moves.length === 0) return 'A new start.';
  return 'Get the groups past each other. An arrow steps ahead, or jumps one that faces it.';
}

/** After a reload or a leap through the record, the player has not just seen the move, and so is told more. */
function describeLast({ start, record, moveCount, lastMove }: JamSnapshot): string {
  const { rock, landing, isJump } = hopsOf(start, record.moves)[moveCount - 1];
  const rocks = `from rock ${rock} to ${landing}.`;
  if (lastMove) return `${isJump ? 'Jump' : 'Step'} ${rocks}`;
  return `${plural(moveCount, 'move')} made. The last was a ${isJump ? 'jump' : 'step'} ${rocks}`;
}
