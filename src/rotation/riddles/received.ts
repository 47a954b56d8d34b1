import { type Award, awardOf } from '../../common/award.ts';
import { factsOf, scrambleKey } from '../../core/scramble-log.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { fieldsOf } from '../../reader/link.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { nameIn } from '../board/addresses.ts';
import { MESSAGE_FIELD } from './address.ts';
import { SAVED_RIDDLE_GAMES } from './saved.ts';

interface ReceivedRiddle {
  readonly address: string;
  readonly name?: string;
  readonly goal: Pattern;
  /** For the best of its tries. */
  readonly award?: Award;
}

/** The riddles from Make that the player has begun, the latest first. */
export function receivedRiddles(saves: SavesReader): ReceivedRiddle[] {
  return saves
    .list(SAVED_RIDDLE_GAMES)
    .map(([, record]) => record)
    .sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0))
    .flatMap((record) => {
      const { address = '', goal, par, result } = record;
      const fields = fieldsOf(address);
      if (!fields.has(MESSAGE_FIELD)) return [];
      const best = factsOf(saves, scrambleKey(record)).best ?? result;
      return { address, name: nameIn(fields), goal: readBoard(goal), award: best && awardOf(par, best) };
    });
}
