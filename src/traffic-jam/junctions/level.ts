import { challenged } from '../../common/challenge.ts';
import { leastSolved, SERIES_MODE } from '../../common/series.ts';
import type { Level } from '../../core/level.ts';
import { newRecord } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { InputError, quote } from '../../model/input-error.ts';
import { type Junction, readJunction } from '../../model/traffic-jam/junction.ts';
import { JamSolver } from '../../model/traffic-jam/solver.ts';
import type { Fields } from '../../reader/link.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { JUNCTION_SERIES, numberedJunction } from './collection.ts';
import { junctionReferee } from './referee.ts';
import { JUNCTION_CODES, junctionRules } from './rules.ts';
import { SAVED_JUNCTION_GAMES } from './saved.ts';
import { keepWayToRiver } from './way-back.ts';

export function junctionLevel(fields: Fields, services: Services): Level<Junction, number> {
  const junction = numberedJunction(numberIn(fields, services.saves));
  const { number, start, goal, solution } = junction;
  const address = `junction=${number}`;
  // It belongs to the level, so that what it has found still serves after Start over.
  const solver = new JamSolver(readJunction(goal));
  const level: Level<Junction, number> = {
    address,
    title: `Junction ${number}`,
    mode: SERIES_MODE,
    isLink: false,
    showsAddress: true,
    slot: { kind: SAVED_JUNCTION_GAMES, id: `${number}` },
    fresh: { ...newRecord(goal, start, 'given', solution), par: solution.length },
    readRules: junctionRules,
    scramble: () => undefined,
    linkTo: () => address,
    entered: () => keepWayToRiver(services.saves),
    referee: (session) => junctionReferee(junction, solver, session, services),
  };
  return challenged(level, fields, JUNCTION_CODES);
}

/** An address without a number stands for the first junction that is not solved. */
function numberIn(fields: Fields, saves: SavesReader): number {
  const text = fields.get('junction');
  const number = text ? JUNCTION_SERIES.numberIn(text) : leastSolved(JUNCTION_SERIES.readAwards(saves));
  if (number) return number;
  throw new InputError(
    `There is no junction ${quote(text ?? '')}: give a number from 1 to ${JUNCTION_SERIES.ids.length}.`,
  );
}
