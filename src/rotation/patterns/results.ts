import * as v from 'valibot';
import { type Award, awardKind } from '../../common/award.ts';
import { type GameRecord, scrambleId } from '../../core/record.ts';
import { reachesGoal } from '../../core/rules.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { type SaveKind, WHOLE_NUMBER } from '../../storage/saves.ts';
import { ROTATION_MOVE, rotationRules } from '../board/rules.ts';

/** A star takes at most this many times par. */
export const STAR_FACTOR = 1.5;

export function movesForStar(par: number): number {
  return Math.floor(par * STAR_FACTOR);
}

/** What a game has earned. Only a win from a full scramble earns anything. */
export function awardOf({ deal, result, par }: GameRecord): Award | undefined {
  if (!result || deal !== 'full') return undefined;
  if (result.hinted) return 'hinted';
  return par !== null && result.moves <= movesForStar(par) ? 'star' : 'solved';
}

/** Filed under the built-in pattern's id. */
export const SAVED_AWARDS = awardKind('award');

/** `at` is the time of the win. Earlier releases did not name its scramble. */
const WIN = v.object({
  at: WHOLE_NUMBER,
  moves: WHOLE_NUMBER,
  ms: WHOLE_NUMBER,
  scramble: v.optional(v.string()),
});

const RESULTS = v.object({
  /** Oldest first, and one for each scramble. */
  solves: v.array(WIN),
  /** The solve with the fewest moves, in full. */
  best: v.object({ goal: v.string(), start: v.string(), moves: v.array(ROTATION_MOVE) }),
});

export type Results = v.InferOutput<typeof RESULTS>;

/** Results belong to a goal, and those with hints are kept apart. */
export function resultsId(goal: string, hinted: boolean): string {
  return `${hinted ? 'hinted' : 'unaided'}:${goal}`;
}

export const SAVED_RESULTS: SaveKind<Results> = {
  name: 'results',
  noun: 'list of results',
  schema: RESULTS,
  isValid: ({ best }, id) => id.endsWith(`:${best.goal}`) && reachesGoal(rotationRules(best), best.moves),
  merge: (here, other) => ({
    solves: firstWins([...here.solves, ...other.solves]),
    best: other.best.moves.length < here.best.moves.length ? other.best : here.best,
  }),
};

/** Keeps only the first win of each scramble. It also drops a win that is listed twice, as after a restore. */
function firstWins(wins: Results['solves']): Results['solves'] {
  const seen = new Set<string>();
  return wins
    .toSorted((a, b) => a.at - b.at)
    .filter(({ at, moves, ms, scramble }) => {
      const keys = [`${at} ${moves} ${ms}`, ...(scramble ? [scramble] : [])];
      const isFirst = !keys.some((key) => seen.has(key));
      for (const key of keys) seen.add(key);
      return isFirst;
    });
}

/** Adds a win from a full scramble to its goal's results, and notes what it had to beat. */
export function countWin(session: Session<Pattern, Move>, { saves, clock }: Services): void {
  const { goal, start, deal, moves, result } = session.record;
  if (deal !== 'full' || !result) return;
  const id = resultsId(goal, result.hinted);
  session.setBestBefore(saves.read(SAVED_RESULTS, id)?.best.moves.length);
  const solves = result.isRepeat
    ? []
    : [{ at: clock.date(), moves: result.moves, ms: result.ms, scramble: scrambleId(session.record) }];
  saves.merge(SAVED_RESULTS, id, { solves, best: { goal, start, moves: [...moves] } });
}
