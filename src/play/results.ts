import * as v from 'valibot';
import { rotationPuzzle, solves } from './puzzle.ts';
import { count, rotationMove } from './record.ts';
import type { Shelf } from './saves.ts';

const RESULTS = v.object({
  /** Oldest first. `at` is the time of the win. */
  solves: v.array(v.object({ at: count, moves: count, ms: count })),
  /** The solve with the fewest moves, in full. */
  best: v.object({ goal: v.string(), start: v.string(), moves: v.array(rotationMove) }),
});

export type Results = v.InferOutput<typeof RESULTS>;

/** Results belong to a goal, and those with hints are kept apart. */
export function resultsId(goal: string, hinted: boolean): string {
  return `${hinted ? 'hinted' : 'unaided'}:${goal}`;
}

export const RESULTS_SHELF: Shelf<Results> = {
  name: 'results',
  holds: 'list of results',
  schema: RESULTS,
  isSound: ({ solves: all, best }, id) =>
    all.length > 0 && id.endsWith(`:${best.goal}`) && solves(rotationPuzzle(best), best.moves),
  merge: (here, other) => ({
    solves: inOrderOnce([...here.solves, ...other.solves]),
    best: other.best.moves.length < here.best.moves.length ? other.best : here.best,
  }),
};

/** Wins by their time, with those that came by two ways counted once. */
export function inOrderOnce<Win extends { at: number }>(wins: readonly Win[]): Win[] {
  return [...new Map(wins.map((win) => [JSON.stringify(win), win])).values()].sort((a, b) => a.at - b.at);
}

/** The mean of the latest `size` values without their best and worst; undefined if there are too few. */
export function averageOf(size: number, values: readonly number[]): number | undefined {
  if (values.length < size) return undefined;
  const kept = values
    .slice(-size)
    .sort((a, b) => a - b)
    .slice(1, -1);
  return kept.reduce((sum, value) => sum + value) / kept.length;
}
