import { pick, type Random, randomBelow } from '../random.ts';
import { crossed, type Groups, TrafficJam } from './traffic-jam.ts';

/**
 * The empty rock can never get past two people in a row who both walk away from it.
 * So the game is lost once such a pair stands between it and somebody who must still meet them.
 */
const CUT_OFF = /^[<>]*><<|\..*>></;

/**
 * The rocks to move, in turn, to win from this position; undefined if it cannot be won.
 * All wins from one position are equally long, so the first one found is a shortest.
 */
export function solveTrafficJam(jam: TrafficJam): number[] | undefined {
  const goal = crossed(jam);
  const lost = new Set<string>();
  const search = (here: TrafficJam): number[] | undefined => {
    const position = here.toString();
    if (position === goal) return [];
    if (lost.has(position) || CUT_OFF.test(position)) return undefined;
    for (const rock of here.legalMoves()) {
      const rest = search(here.after([rock]));
      rest?.push(rock);
      if (rest) return rest;
    }
    lost.add(position);
    return undefined;
  };
  return search(jam)?.reverse();
}

const LEAST_DISTANCE = 10;

/** Every win from the line-up takes this many moves: a jump for each pair, a step for each person. */
export function movesToCross({ left, right }: Groups): number {
  return left * right + left + right;
}

/** A random position that can be won, at least ten moves from the end where the groups allow it. */
export function scrambleTrafficJam(groups: Groups, random: Random = Math.random): TrafficJam {
  // A game played with everybody turned round is a game played backward from the win.
  const backward = new TrafficJam({ left: groups.right, right: groups.left });
  const opening = pick(backward.legalMoves(), random);
  const way = [opening, ...(solveTrafficJam(backward.after([opening])) ?? [])];
  const least = way.length > LEAST_DISTANCE ? LEAST_DISTANCE : Math.ceil(way.length / 2);
  for (;;) {
    // Random moves soon jam, so follow the winning way for a while and only then stray from it.
    let distance = randomBelow(way.length, random);
    const jam = backward.after(way.slice(0, distance));
    for (let strays = randomBelow(jam.rocks.length / 2, random); strays > 0; strays--) {
      const legal = jam.legalMoves();
      if (legal.length > 0 && jam.move(pick(legal, random))) distance++;
    }
    if (distance >= least && !jam.isWon()) return turnedRound(jam);
  }
}

function turnedRound(jam: TrafficJam): TrafficJam {
  return new TrafficJam(jam.rocks.map((occupant) => ({ '>': '<', '<': '>', '.': '.' })[occupant]).join(''));
}
