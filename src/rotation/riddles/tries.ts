import { type GameRecord, startsWith } from '../../core/record.ts';
import { scrambleKey } from '../../core/scramble-log.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Saves, SavesReader } from '../../storage/saves.ts';
import { SAVED_TRIES, type Tries } from './saved.ts';

// A try is a line of moves. The next begins when the player goes back, by Undo or Start over, and moves differently.

const MOST_KEPT = 6;

/** The tries on a game's riddle, of which the last is that game's own moves. */
export function triesOf(saves: SavesReader, record: GameRecord<Move>): Tries {
  const { moves } = record;
  const { count, latest } = saves.read(SAVED_TRIES, scrambleKey(record)) ?? { count: 0, latest: [] };
  const last = latest.at(-1);
  if (last && startsWith(moves, last)) return { count, latest: [...latest.slice(0, -1), [...moves]] };
  return { count: count + 1, latest: [...latest, [...moves]].slice(-MOST_KEPT) };
}

/** Saves a game's moves as a try, once they have ended or been left behind. */
export function noteTry(saves: Saves, record: GameRecord<Move>): void {
  if (record.moves.length > 0) saves.write(SAVED_TRIES, scrambleKey(record), triesOf(saves, record));
}
