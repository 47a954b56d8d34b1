import { counted } from '../../model/words.ts';
import type { RotationGame } from '../../play/rotation-game.ts';
import { writeTime } from '../../play/stopwatch.ts';

function againstPar(moves: number, par: number | null): string {
  if (par === null) return '';
  return moves === par
    ? `, level with par ${par}`
    : `, ${Math.abs(moves - par)} ${moves > par ? 'over' : 'under'} par ${par}`;
}

export function winWords({ session, builtIn }: RotationGame): string {
  const { moveCount, record, award } = session;
  const remarks = [
    record.hinted && ' With hints.',
    record.deal === 'gentle' && ' A practice game.',
    builtIn && award === 'star' && ' A star!',
  ];
  return `Goal achieved in ${counted(moveCount, 'move')}${againstPar(moveCount, record.par)}.${remarks.find(Boolean) || ''}`;
}

/** One line to send to a friend. */
export function resultLine({ session, title }: RotationGame, link: string): string {
  const { par, playedMs, hinted } = session.record;
  const moves = `${counted(session.moveCount, 'move')}${par === null ? '' : ` (par ${par})`}`;
  return `Gradual Insanity, ${title}: ${moves} in ${writeTime(playedMs)}, ${hinted ? 'with' : 'no'} hints. ${link}`;
}
