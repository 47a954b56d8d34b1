import type { TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { counted } from '../../model/words.ts';
import type { Snapshot } from '../../play/snapshot.ts';
import { hopsOf } from '../../play/traffic-jam/lesson.ts';
import type { TrafficJamDetails } from '../../play/traffic-jam/places.ts';

export type JamSnapshot = Snapshot<TrafficJam, number, TrafficJamDetails>;

const STUCK = 'No move is left: undo, or start over.';

/** The status line. Unless the aids are on, it gives nothing away. */
export function describeJam({
  isOver,
  moveCount,
  record,
  step,
  start,
  board,
  details,
  can,
}: JamSnapshot): string {
  if (isOver)
    return `Hurray, you won! ${counted(moveCount, 'move')}${record.result?.hinted ? ', with hints' : ''}.`;
  const isSeenStuck = details.aids && board.legalMoves().length === 0;
  if (step?.isBack) return `Undone: back to rock ${step.move}.`;
  if (step) {
    const { rock, isJump, facesRight } = hopsOf(start, record.moves)[moveCount - 1];
    const landing = rock + (isJump ? 2 : 1) * (facesRight ? 1 : -1);
    return `${isJump ? 'Jump' : 'Step'} from rock ${rock} to ${landing}.${isSeenStuck ? ` ${STUCK}` : ''}`;
  }
  if (isSeenStuck) return STUCK;
  if (can.bringBack && moveCount === 0) return 'A new start. Your last game is kept.';
  return 'Get the groups past each other. An arrow steps ahead, or jumps one that faces it.';
}
