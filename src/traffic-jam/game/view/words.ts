import { LAST_GAME_IS_KEPT, plural } from '../../../model/words.ts';
import { hopsOf, isJammed } from '../../river/rules.ts';
import { JAMMED } from '../../river/words.ts';
import type { JamSnapshot } from '../level.ts';

/** The status line. It gives no help toward a win. */
export function describeJam(snapshot: JamSnapshot): string {
  const { isOver, moveCount, record, lastMove: made, can } = snapshot;
  const kept = can.bringBack && !made ? ` ${LAST_GAME_IS_KEPT}` : '';
  if (isOver)
    return `Hurray, you won! ${plural(moveCount, 'move')}${record.result?.hinted ? ', with hints' : ''}.${kept}`;
  if (made?.isBack) return `Undone: back to rock ${made.move}.`;
  if (isJammed(snapshot)) return JAMMED;
  if (moveCount > 0) return kept ? `${plural(moveCount, 'move')} made.${kept}` : describeLast(snapshot);
  if (can.bringBack && record.moves.length === 0) return `A new start. ${LAST_GAME_IS_KEPT}`;
  return 'Get the groups past each other. An arrow steps ahead, or jumps one that faces it.';
}

/** After a reload or a leap through the record, nobody has just seen the move being made. */
function describeLast({ start, record, moveCount, lastMove: made }: JamSnapshot): string {
  const { rock, landing, isJump } = hopsOf(start, record.moves)[moveCount - 1];
  const way = `from rock ${rock} to ${landing}.`;
  if (made) return `${isJump ? 'Jump' : 'Step'} ${way}`;
  return `${plural(moveCount, 'move')} made. The last was a ${isJump ? 'jump' : 'step'} ${way}`;
}
