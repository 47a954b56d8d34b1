import { plural } from '../../../model/words.ts';
import type { News } from '../../../shell/widgets/status-line.ts';
import { afterMove, type BoardSnapshot, dotsInPlace } from '../../board/view/board-applet.ts';
import { teachingNews } from '../../teach/view/teach-card.ts';
import type { PlayDetails } from '../referee.ts';
import { awardOf } from '../results.ts';

export type PlaySnapshot = BoardSnapshot<PlayDetails>;

/** The status line of ordinary play. */
export function describePlay(snapshot: PlaySnapshot): News {
  const { isOver, record, details, step, moveCount, left, can } = snapshot;
  if (isOver) return winWords(snapshot);
  if (details.teaching) return teachingNews(details.teaching);
  if (record.deal === 'free') {
    return step
      ? afterMove(snapshot, 'Free play: press Scramble to begin.')
      : 'Press Scramble to begin, then restore the goal.';
  }
  if (details.suggestsTeaching)
    return afterMove(snapshot, 'Stuck on the last row? Teach me shows the trick.');
  if (step) return afterMove(snapshot, dotsInPlace(snapshot));
  if (moveCount > 0) return `Your game goes on. ${dotsInPlace(snapshot)}`;
  if (left?.startsWith('daily=')) return 'You have left the daily. This is another scramble of its pattern.';
  if (record.counted) return `The same scramble again${record.hinted ? ', with hints' : ''}.`;
  return can.bringBack
    ? 'Scrambled. Your last game is kept.'
    : 'Match the goal: drag a row or column, or use the arrows beside it.';
}

export function movesAgainstPar(moves: number, par: number | null): string {
  return `${plural(moves, 'move')}${par === null ? '' : ` (par ${par})`}`;
}

function winWords({ record, details, moveCount }: PlaySnapshot): string {
  const win = `Goal achieved in ${movesAgainstPar(moveCount, record.par)}`;
  if (record.result?.hinted) return `${win}, with hints.`;
  if (record.deal === 'gentle') return `${win}, in practice.`;
  const star = details.builtInId && awardOf(record) === 'star' ? ' A star!' : '';
  return `${win}.${star}${details.completesBar ? ' Every square is black!' : ''}`;
}
