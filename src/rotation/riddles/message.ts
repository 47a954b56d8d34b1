import { openingLine, type ShareMessage, winMessage } from '../../common/share-message.ts';
import type { GameResult } from '../../core/record.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { ROTATION_CODES } from '../board/rules.ts';
import { dailyMessage } from '../daily/message.ts';
import { ownAddress } from './address.ts';
import { countGoodMoves } from './hints.ts';
import { solves } from './making/ideas.ts';
import type { RiddleSnapshot } from './referee.ts';
import type { Riddle } from './riddle.ts';
import { triesOf } from './tries.ts';

const LONGEST_ROW = 10;

/** A win as a message, with a row of squares for each try. The rows show how far each got, and give no move away. */
export function riddleMessage(
  snapshot: RiddleSnapshot,
  result: GameResult,
  saves: SavesReader,
): ShareMessage {
  const { riddle, daily, award } = snapshot.details;
  const { count, latest } = triesOf(saves, snapshot.record);
  const rows = latest.map((moves, index) => {
    const hasStar = award === 'star' && index === latest.length - 1;
    return squaresOf(moves, riddle) + (hasStar ? '⭐' : solves(moves, riddle) ? '✅' : '');
  });
  if (count > latest.length) rows.unshift(`The last ${latest.length} of ${count} tries:`);
  if (daily) return dailyMessage(snapshot, result, daily, rows);
  const lines = [openingLine(snapshot, result), ...rows];
  if (riddle.message === undefined) return winMessage(ROTATION_CODES, snapshot, result, lines);
  // The maker's message is left out of the link, where it would be taken for the solver's.
  const answer = { ...snapshot, link: ownAddress(snapshot.record, riddle.name) };
  return winMessage(ROTATION_CODES, answer, result, lines, 'Thank you for the riddle!');
}

/** Green for each move along a shortest solution, and white from the first that is not. */
function squaresOf(moves: readonly Move[], riddle: Riddle): string {
  const good = countGoodMoves(riddle, moves);
  const squares = moves.slice(0, LONGEST_ROW).map((_, index) => (index < good ? '🟩' : '⬜'));
  return squares.join('') + (moves.length > LONGEST_ROW ? `+${moves.length - LONGEST_ROW}` : '');
}
