import { pick, type Random, randomBelow } from '../random.ts';
import { JamSolver } from './solver.ts';
import { crossed, type Groups, type Occupant, TrafficJam } from './traffic-jam.ts';

/** The rocks to move, in turn, to win a river from this position. It is undefined if that cannot be done. */
export function solveTrafficJam(jam: TrafficJam): number[] | undefined {
  return new JamSolver(new TrafficJam(crossed(jam))).wayFrom(jam);
}

/** Every win from the line-up takes this many moves: a jump for each pair, a step for each person. */
export function movesToCross({ left, right }: Groups): number {
  return left * right + left + right;
}

const LEAST_DISTANCE = 10;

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

const TURNED_ROUND: Record<Occupant, Occupant> = { '>': '<', '<': '>', '.': '.' };

function turnedRound(jam: TrafficJam): TrafficJam {
  return new TrafficJam(jam.rocks.map((occupant) => TURNED_ROUND[occupant]).join(''));
}
