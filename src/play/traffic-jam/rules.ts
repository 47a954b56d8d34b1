import { InputError } from '../../model/input-error.ts';
import { crossed, type Groups, lineUp, TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { type GameRecord, newRecord } from '../record.ts';
import type { RulesReader } from '../rules.ts';
import { gameKinds } from '../storage/game-kind.ts';
import { WHOLE_NUMBER } from '../storage/saves.ts';

export const trafficJamRules: RulesReader<TrafficJam, number> = (boards) => {
  const start = new TrafficJam(boards.start);
  if (boards.goal !== crossed(start)) throw new InputError('The goal does not fit the start.');
  return {
    start,
    goal: new TrafficJam(boards.goal),
    after: (jam, rock) => (jam.canMove(rock) ? jam.after([rock]) : undefined),
    before: (_, played) => start.after(played.slice(0, -1)),
    isGoal: (jam) => jam.isWon(),
  };
};

export function lineUpRecord(groups: Groups): GameRecord<number> {
  return newRecord(crossed(groups), lineUp(groups), 'given');
}

export const TRAFFIC_JAM_GAMES = gameKinds('jam', WHOLE_NUMBER, trafficJamRules);
