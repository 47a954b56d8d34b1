import { counted } from '../../model/words.ts';
import type { RotationGame } from '../../play/rotation-game.ts';
import { writeTime } from '../../play/stopwatch.ts';

function movesAgainstPar({ session }: RotationGame): string {
  const { par } = session.record;
  return `${counted(session.moveCount, 'move')}${par === null ? '' : ` (par ${par})`}`;
}

export function winWords(game: RotationGame): string {
  const { record, award } = game.session;
  const win = `Goal achieved in ${movesAgainstPar(game)}`;
  if (record.hinted) return `${win}, with hints.`;
  if (record.deal === 'gentle') return `${win}, in practice.`;
  return game.builtIn && award === 'star' ? `${win}. A star!` : `${win}.`;
}

/** One line to send to a friend. */
export function resultLine(game: RotationGame, link: string): string {
  const { playedMs, hinted } = game.session.record;
  const result = `${movesAgainstPar(game)} in ${writeTime(playedMs)}, ${hinted ? 'with' : 'no'} hints`;
  return `Gradual Insanity, ${game.title}: ${result}. ${link}`;
}
