import type { Shape } from '../grid.ts';
import { InputError } from '../input-error.ts';
import { pick, type Random, randomBelow } from '../random.ts';
import { allMoves, lineCount, lineLength, type Move, simplify, stepsOf } from './move.ts';
import type { Pattern } from './pattern.ts';

export type Depth = 'gentle' | 'full';

const LEAST_DISTANCE = 3;
const GENTLE_MOVES = 4;
const SHUFFLE_ROUNDS = 6;
/** Some small patterns have no position three moves away, so the tries are limited. */
const TRIES = 200;

export function isMixable({ cells }: Pattern): boolean {
  return new Set(cells).size > 1;
}

export function checkMixable(pattern: Pattern): void {
  if (isMixable(pattern)) return;
  throw new InputError('A pattern needs at least two colours: with one colour, every move looks the same.');
}

/** Rotations that lead away from `goal`: at least three moves away, where the pattern allows it. */
export function scramble(goal: Pattern, depth: Depth = 'full', random: Random = Math.random): Move[] {
  checkMixable(goal);
  const distanceOf = distanceFrom(goal);
  let best = { moves: [] as Move[], distance: 0 };
  for (let tried = 0; tried < TRIES && best.distance < LEAST_DISTANCE; tried++) {
    const moves = depth === 'full' ? shuffle(goal, random) : nudge(goal, random);
    const distance = distanceOf(goal.after(moves));
    if (distance > best.distance) best = { moves, distance };
  }
  if (best.distance > 0) return simplify(best.moves, goal);
  // Only a `random` that repeats itself gets nowhere in all those tries.
  return allMoves(goal)
    .filter((move) => !goal.after([move]).equals(goal))
    .slice(0, 1);
}

/** Turns every row and then every column by a random amount, which leaves the parity to chance too. */
function shuffle(shape: Shape, random: Random): Move[] {
  const moves: Move[] = [];
  for (let round = 0; round < SHUFFLE_ROUNDS; round++) {
    for (const axis of ['row', 'column'] as const) {
      for (let line = 0; line < lineCount(shape, axis); line++) {
        moves.push(...stepsOf(shape, axis, line, randomBelow(lineLength(shape, axis), random)));
      }
    }
  }
  return moves;
}

/** A gentle scramble is a few random moves. */
function nudge(shape: Shape, random: Random): Move[] {
  const moves = allMoves(shape);
  return Array.from({ length: GENTLE_MOVES }, () => pick(moves, random));
}

/** Measures how many moves a board is from `goal`, counting no further than three. */
function distanceFrom(goal: Pattern): (board: Pattern) => number {
  const neighbours = (board: Pattern): string[] =>
    allMoves(board).map((move) => board.after([move]).cells.join());
  const nextToGoal = new Set(neighbours(goal));
  return (board) => {
    if (board.equals(goal)) return 0;
    if (nextToGoal.has(board.cells.join())) return 1;
    return neighbours(board).some((neighbour) => nextToGoal.has(neighbour)) ? 2 : LEAST_DISTANCE;
  };
}
