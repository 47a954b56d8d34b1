import type { Groups } from '../../../model/traffic-jam/traffic-jam.ts';
import { plural } from '../../../model/words.ts';
import { hopsOf } from '../../river/rules.ts';
import type { JamSnapshot } from '../level.ts';

export function groupsInWords({ left, right }: Groups): string {
  return `${left} and ${right}`;
}

/** The status line. Unless the aids are on, it gives nothing away. */
export function describeJam(snapshot: JamSnapshot): string {
  const { isOver, moveCount, record, step, board, details, can } = snapshot;
  if (isOver)
    return `Hurray, you won! ${plural(moveCount, 'move')}${record.result?.hinted ? ', with hints' : ''}.`;
  if (step?.isBack) return `Undone: back to rock ${step.move}.`;
  if (moveCount > 0) {
    const isSeenStuck = details.aids && board.legalMoves().length === 0;
    return `${lastMove(snapshot)}${isSeenStuck ? ' No move is left: undo, or start over.' : ''}`;
  }
  if (can.bringBack && record.moves.length === 0) return 'A new start. Your last game is kept.';
  return 'Get the groups past each other. An arrow steps ahead, or jumps one that faces it.';
}

/** After a reload or a leap through the record, nobody has just seen the move being made. */
function lastMove({ start, record, moveCount, step }: JamSnapshot): string {
  const { rock, landing, isJump } = hopsOf(start, record.moves)[moveCount - 1];
  const way = `from rock ${rock} to ${landing}.`;
  if (step) return `${isJump ? 'Jump' : 'Step'} ${way}`;
  return `${plural(moveCount, 'move')} made. The last was a ${isJump ? 'jump' : 'step'} ${way}`;
}
