import type { Session } from '../../core/session.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { type Move, readMoves } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { TRICK_NAMES } from '../../solver/method/step.ts';
import type { Teaching } from '../teach/teaching.ts';
import type { Chapter, Demonstration } from './chapter.ts';
import type { Exercise } from './exercise.ts';

/** What the chapter says about the board as it stands. */
export function narrate(
  { trial }: Chapter,
  { phase, example }: Exercise,
  { isOver, record, board }: Session<Pattern, Move>,
  teaching?: Teaching,
): string {
  if (isOver && !example && record.result?.hinted)
    return 'Now try a fresh board with no help, as only that completes the lesson.';
  if (isOver) return (example ?? trial).ending;
  if (!teaching) return trial.task;
  if (phase === 'watch') {
    const words = example.script[pageOf(example, board, teaching.next)]?.[1];
    return words ?? 'You have made moves of your own. Show me goes on from this board.';
  }
  const { anchor, title, trick, parts, reason, order, isAstray } = teaching;
  const isAtFirstPart = parts[0].state === 'now' && !isAstray;
  const opening = isAtFirstPart && anchor === 0 && example?.opening;
  const why = opening || reason || (isAtFirstPart && `${title} with ${TRICK_NAMES[trick]}.`);
  return why ? `${why} ${order}` : order;
}

/** Which entry of a demonstration's script is about this board and move, or -1 if the learner has left it. */
export function pageOf({ start, script }: Demonstration, board: Pattern, next: Move): number {
  const shown = readBoard(start);
  return script.findIndex(([moves]) =>
    readMoves(moves).some((move) => {
      const isHere = move === next && shown.equals(board);
      shown.move(move);
      return isHere;
    }),
  );
}
