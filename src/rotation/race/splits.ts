import type { Shape } from '../../model/grid.ts';
import { EVENTS } from './race.ts';
import { dotsOverTime, movesOfSolve } from './replay.ts';
import type { Solve } from './solve.ts';

const STAGES = 5;

/** How a solve went. Counting the dots in place suits any method. */
export interface SolveAnalysis {
  readonly solve: Solve;
  /** For each count of dots that it reached, from 0 up: the time at which that many were first in place at once. */
  readonly firstAt: readonly number[];
  /** What each stage that it completed took: milliseconds, or moves where those are what counts. */
  readonly splits: readonly number[];
}

/** How many dots are in place at the end of each stage: a fifth of them, two fifths and so on, rounded up. */
export function stagesOf({ rows, columns }: Shape): number[] {
  return [
    ...new Set(
      Array.from({ length: STAGES }, (_, stage) => Math.ceil(((stage + 1) * rows * columns) / STAGES)),
    ),
  ];
}

/** A solve without a recording has reached nothing. */
export function analyse(solve: Solve): SolveAnalysis {
  const replay = movesOfSolve(solve);
  const firsts: { time: number; moves: number }[] = [];
  for (const [moves, { at, inPlace }] of (replay ? dotsOverTime(replay) : []).entries()) {
    while (firsts.length <= inPlace) firsts.push({ time: at, moves });
  }
  const ends = stagesOf(solve.race).flatMap(
    (count) => firsts[count]?.[EVENTS[solve.race.event].rankedBy] ?? [],
  );
  return {
    solve,
    firstAt: firsts.map(({ time }) => time),
    splits: ends.map((end, stage) => end - (ends[stage - 1] ?? 0)),
  };
}

/** The most dots that a solve had had in place by a time on its clock. */
export function reachedAt({ firstAt }: SolveAnalysis, ms: number): number {
  return Math.max(
    0,
    firstAt.findLastIndex((at) => at <= ms),
  );
}
