import type { Shape } from '../../model/grid.ts';
import { type Random, randomBelow } from '../../model/random.ts';
import {
  type Axis,
  allMoves,
  axisOf,
  lineLength,
  lineOf,
  type Move,
  stepsOf,
} from '../../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../../model/rotation/pattern.ts';
import type { Race } from './race.ts';
import { boardOf, isSolvable } from './tiles.ts';

/** The home of the dot that is held, except in some imported solves: the middle cell, or the nearest above and to the left of the middle. */
export function heldHome({ rows, columns }: Shape): number {
  return Math.floor((rows - 1) / 2) * columns + Math.floor((columns - 1) / 2);
}

/** Where the held dot is on a numbered board. */
export function heldCell(board: Pattern, home = heldHome(board)): Record<Axis, number> {
  const index = board.cells.indexOf(String(home + 1));
  return { row: Math.floor(index / board.columns), column: index % board.columns };
}

/** In no-regrip only the held dot's row and column move. The other events allow every move. */
export function isAllowed({ event }: Race, board: Pattern, move: Move, home?: number): boolean {
  return event !== 'no-regrip' || heldCell(board, home)[axisOf(move)] === lineOf(move);
}

/** A round turns the held row and then the held column. Small boards need the most rounds for their size. */
const LEAST_ROUNDS = 200;
const ROUNDS_PER_DOT = 2;

/** A numbered board to race on. It can be solved within the event's rules, but not in one move, which takes no time. */
export function raceScramble(race: Race, random: Random = Math.random): Pattern {
  const goal = numberedPattern(race);
  const tooNear = [goal, ...allMoves(race).map((move) => goal.after([move]))];
  for (;;) {
    const board = race.event === 'no-regrip' ? turnHeldLines(race, random) : shuffle(race, random);
    if (!tooNear.some((near) => near.equals(board))) return board;
  }
}

/** Shuffles until the board can be solved, which leaves every such board equally likely. */
function shuffle(shape: Shape, random: Random): Pattern {
  const tiles = Array.from({ length: shape.rows * shape.columns }, (_, tile) => tile);
  do {
    for (let last = tiles.length - 1; last > 0; last--) {
      const other = randomBelow(last + 1, random);
      [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
    }
  } while (!isSolvable(shape, tiles));
  return boardOf(shape, tiles);
}

function turnHeldLines(shape: Shape, random: Random): Pattern {
  const board = numberedPattern(shape);
  for (let round = LEAST_ROUNDS + ROUNDS_PER_DOT * board.cells.length; round > 0; round--) {
    for (const axis of ['row', 'column'] as const) {
      const shift = randomBelow(lineLength(shape, axis), random);
      for (const move of stepsOf(shape, axis, heldCell(board)[axis], shift)) board.move(move);
    }
  }
  return board;
}
