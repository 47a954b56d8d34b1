import type { Level } from '../../core/level.ts';
import { type Mode, ORDINARY } from '../../core/mode.ts';
import { newRecord } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import type { Fields } from '../../reader/link.ts';
import { challenged } from '../board/challenge.ts';
import { dailyLevel } from '../daily/wins.ts';
import { dailyOf, leastSolved, readAwards, riddleReferee } from './referee.ts';
import { numberedRiddle, readRiddle } from './riddle.ts';
import { SAVED_RIDDLE_GAMES } from './saved.ts';

/**
 * A riddle has only one scramble, so a hint on it expires at midnight. A try is only a few moves, so none goes to
 * Recent games.
 */
const RIDDLE_MODE: Mode = { ...ORDINARY, hintedBy: 'a hint today', par: 'none', keepsGames: false };

/** A numbered riddle, or that of a day. If the address names neither, it is the first that is not solved. */
export function riddleLevel(fields: Fields, services: Services): Level<Pattern, Move> {
  const text = fields.get('riddle');
  const riddle = text
    ? readRiddle(text, services.clock.date())
    : numberedRiddle(leastSolved(readAwards(services.saves)));
  const { id, start, goal, solution } = riddle;
  const address = `riddle=${id}`;
  const daily = dailyOf(riddle);
  const level: Level<Pattern, Move> = {
    address,
    title: `Riddle ${id}`,
    tab: 'riddles',
    ...(daily && dailyLevel(daily, services)),
    mode: RIDDLE_MODE,
    isLink: daily !== undefined,
    showsAddress: true,
    slot: { kind: SAVED_RIDDLE_GAMES, id: `${id}` },
    fresh: { ...newRecord(writeBoard(goal), writeBoard(start), 'given', solution), par: solution.length },
    scramble: () => undefined,
    linkTo: () => address,
    referee: (session, update) => riddleReferee(riddle, session, update, services),
  };
  return challenged(level, fields);
}
