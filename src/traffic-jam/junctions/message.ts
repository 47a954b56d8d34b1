import { helpInWords, type ShareMessage, winMessage } from '../../common/share-message.ts';
import type { GameResult } from '../../core/record.ts';
import type { Place } from '../../model/traffic-jam/junction.ts';
import { plural } from '../../model/words.ts';
import type { JunctionSnapshot } from './referee.ts';
import { JUNCTION_CODES } from './rules.ts';

const EMOJI: Record<Place, string> = {
  '>': '➡️',
  '<': '⬅️',
  v: '⬇️',
  '^': '⬆️',
  a: '↘️',
  b: '↖️',
  '.': '🟤',
  '#': '⬜',
};

/** A win as a message. Its picture is of the start, and so gives no move away. */
export function junctionMessage(snapshot: JunctionSnapshot, result: GameResult): ShareMessage {
  const { title, record } = snapshot;
  const rows = record.start.split('/').map((row) => [...row].map((place) => EMOJI[place as Place]).join(''));
  const opening = `Traffic Jam, ${title}: all across in ${plural(result.moves, 'move')}, ${helpInWords(result)}.`;
  return winMessage(JUNCTION_CODES, snapshot, result, [opening, ...rows]);
}
