import { gameKinds } from '../../core/game-kinds.ts';
import { type GameRecord, newRecord } from '../../core/record.ts';
import type { Rules, RulesReader } from '../../core/rules.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { InputError } from '../../model/input-error.ts';
import type { Junction } from '../../model/traffic-jam/junction.ts';
import { crossed, type Groups, lineUp, TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { WHOLE_NUMBER } from '../../storage/saves.ts';

export const trafficJamRules: RulesReader<TrafficJam, number> = (boards) => {
  const start = new TrafficJam(boards.start);
  if (boards.goal !== crossed(start)) throw new InputError('The goal does not fit the start.');
  return jamRules(start, new TrafficJam(boards.goal), boards.start !== lineUp(start));
};

/** The rules of one game, on a river or in a junction. */
export function jamRules<Board extends Junction>(
  start: Board,
  goal: Board,
  isScramble: boolean,
): Rules<Board, number> {
  return {
    start,
    goal,
    isScramble,
    after: (board, rock) => (board.canMove(rock) ? board.after([rock]) : undefined),
    before: (_, played) => start.after(played.slice(0, -1)),
    isGoal: (board) => board.equals(goal),
  };
}

export function isJammed({ board, isAtGoal }: Snapshot<Junction, number>): boolean {
  return !isAtGoal && board.legalMoves().length === 0;
}

export function lineUpRecord(groups: Groups): GameRecord<number> {
  return newRecord(crossed(groups), lineUp(groups), 'given');
}

export const TRAFFIC_JAM_GAMES = gameKinds('jam', WHOLE_NUMBER, trafficJamRules);

/** One move as a class counts it. */
export interface Hop {
  readonly rock: number;
  readonly landing: number;
  readonly isJump: boolean;
  readonly facesRight: boolean;
}

export function hopsOf(start: TrafficJam, rocks: readonly number[]): Hop[] {
  return rocks.map((rock, index) => {
    // Each mover lands on the rock that the one before left empty.
    const landing = index === 0 ? start.emptyRock : rocks[index - 1];
    return { rock, landing, isJump: Math.abs(landing - rock) === 2, facesRight: landing > rock };
  });
}

export function tally(hops: readonly Hop[]): { steps: number; jumps: number } {
  const jumps = hops.filter((hop) => hop.isJump).length;
  return { steps: hops.length - jumps, jumps };
}
