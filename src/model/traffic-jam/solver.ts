import { atOnce, type Pausing } from '../pausing.ts';
import type { Junction } from './junction.ts';

/**
 * A long river has too many positions to try. But its one empty rock can never get past two arrows in a row that
 * both point away from it. So the game is lost once such a pair stands between it and an arrow that faces them.
 */
const CUT_OFF = /^[<>]*(><<[<>]*\.|\.[<>]*>><)[<>]*$/;

const POSITIONS_BETWEEN_PAUSES = 200;

/**
 * Finds the shortest ways to one goal, by trying every move. No arrow goes back, so no position comes twice in a
 * game. What has been found is kept, which makes later questions quick.
 */
export class JamSolver {
  /** The fewest moves from each position to the goal. It is Infinity where there is no way. */
  readonly #distances = new Map<string, number>();

  constructor(goal: Junction) {
    this.#distances.set(keyOf(goal), 0);
  }

  /** Works out the distance of all that can be reached from a position. It yields wherever it may be paused. */
  *explore(position: Junction): Pausing<number> {
    const key = keyOf(position);
    let distance = this.#distances.get(key);
    if (distance !== undefined) return distance;
    distance = Infinity;
    const rocks = CUT_OFF.test(key) ? [] : position.legalMoves();
    for (const rock of rocks) {
      const distanceAfter = yield* this.explore(position.after([rock]));
      distance = Math.min(distance, 1 + distanceAfter);
    }
    this.#distances.set(key, distance);
    if (this.#distances.size % POSITIONS_BETWEEN_PAUSES === 0) yield;
    return distance;
  }

  /** The fewest moves that win, or Infinity. It blocks while it explores what it does not know yet. */
  distanceFrom(position: Junction): number {
    return atOnce(this.explore(position));
  }

  /** The rocks to move, in turn, to win in the fewest moves. It is undefined if the position cannot be won. */
  wayFrom(start: Junction): number[] | undefined {
    const way: number[] = [];
    let position = start;
    for (let distance = this.distanceFrom(start); distance > 0; distance--) {
      const rock = position.legalMoves().find((each) => this.distanceFrom(position.after([each])) < distance);
      if (rock === undefined) return undefined;
      way.push(rock);
      position = position.after([rock]);
    }
    return way;
  }
}

function keyOf({ cells }: Junction): string {
  return cells.join('');
}
