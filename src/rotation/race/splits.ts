import type { Shape } from '../../model/grid.ts';
import type { Measure } from '../../model/statistics.ts';
import { EVENTS } from './race.ts';
import { dotsOverTime, movesOfSolve } from './replay.ts';
import type { Solve } from './solve.ts';

const STAGES = 5;

/** How a solve went. Counting the dots in place suits any method. */
export interface SolveAnalysis {
  readonly solve: Solve;
  /** For each count of dots that it reached, from 0 up: the time at which that many were first in place at once. */
  readonly firstAt: readonly number[];
  /** How many dots its scramble had in place. */
  readonly dealt: number;
  /**
   * What each stage took: milliseconds, or moves where those are what counts. A stage has no split if the solve did
   * not complete it, or if the scramble had done so already.
   */
  readonly splits: readonly (number | undefined)[];
}

/** One part of a solve, by how many dots are in place at its start and at its end. */
export interface Stage {
  readonly from: number;
  readonly to: number;
}

/**
 * The stages end at a fifth of the dots, two fifths and so on, rounded up. None ends one dot from the goal, as the
 * last two dots always arrive together. Nor does one end at the first dot, which most scrambles have in place.
 */
export function stagesOf({ rows, columns }: Shape): Stage[] {
  const dots = rows * columns;
  const fifths = Array.from({ length: STAGES }, (_, stage) => Math.ceil(((stage + 1) * dots) / STAGES));
  const ends = [...new Set(fifths)].filter((end) => end !== 1 && end !== dots - 1);
  return ends.map((to, stage) => ({ from: ends[stage - 1] ?? 0, to }));
}

/** A solve without a recording has reached nothing. */
export function analyse(solve: Solve): SolveAnalysis {
  const replay = movesOfSolve(solve);
  const progress = replay ? dotsOverTime(replay) : [];
  const dealt = progress.at(0)?.inPlace ?? 0;
  const firsts: Record<Measure, number>[] = [];
  for (const [moves, { at, inPlace }] of progress.entries()) {
    while (firsts.length <= inPlace) firsts.push({ time: at, moves });
  }
  const { rankedBy } = EVENTS[solve.race.event];
  const splits = stagesOf(solve.race).map(({ from, to }) =>
    to > dealt && to < firsts.length ? firsts[to][rankedBy] - firsts[from][rankedBy] : undefined,
  );
  return { solve, dealt, splits, firstAt: firsts.map(({ time }) => time) };
}

/** The most dots that a solve had had in place by a time on its clock. */
export function reachedAt({ firstAt }: SolveAnalysis, ms: number): number {
  return Math.max(
    0,
    firstAt.findLastIndex((at) => at <= ms),
  );
}
