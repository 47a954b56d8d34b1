import type { Budget, Pausing } from '../base/budget.ts';
import { isSameBoard, type Task } from '../base/task.ts';
import { tidy } from '../base/tidy.ts';
import { undoing } from '../base/torus.ts';
import { withEvenParity } from './parity.ts';
import { type Repair, repairsOf } from './repairs.ts';
import type { ThreeCycles } from './three-cycles.ts';

/** A repair, and the cheapest point in a list of moves at which to make it. */
interface Insertion {
  readonly repair: Repair;
  time: number;
  length: number;
  /** Where the repair's three dots are at that time. */
  cells: [number, number, number];
}

/** The share of the possible repairs, cheapest first, that one round makes. */
const PATIENT_SHARE = 0.1;
/** When time is up, a round makes them all, and looks back only this many moves. */
const HASTY_REACH = 400;

/** Turns any list of moves into a solution, by inserting 3-cycles where they are cheapest. */
export function* mend(task: Task, cycles: ThreeCycles, draft: number[], budget: Budget): Pausing<number[]> {
  let moves = withEvenParity(task, draft);
  for (;;) {
    const board = task.torus.after(task.start, moves);
    if (isSameBoard(board, task.goal)) return moves;
    const repairs = repairsOf(task, board);
    const insertions = yield* place(task, cycles, moves, repairs, budget);
    const chosen = choose(insertions, budget.used < 1 ? PATIENT_SHARE : 1);
    moves = [...moves];
    for (const { time, cells } of chosen.sort((first, second) => second.time - first.time)) {
      moves.splice(time, 0, ...cycles.moves(...cells));
      if (budget.spend(2000)) yield;
    }
    moves = tidy(task.torus, moves);
    if (budget.spend(20 * moves.length + 300 * repairs.length)) yield;
  }
}

/** Follows the dots of each repair back through the moves, to where they lie best for a 3-cycle. */
function* place(
  { torus }: Task,
  cycles: ThreeCycles,
  moves: number[],
  repairs: Repair[],
  budget: Budget,
): Pausing<Insertion[]> {
  const reach = budget.used < 1 ? moves : moves.slice(-HASTY_REACH);
  const backward = undoing(reach).map((move) => torus.destinations[move]);
  const insertions: Insertion[] = [];
  for (const repair of repairs) {
    insertions.push(cheapest(repair, moves.length, backward, cycles));
    if (budget.spend(2 * backward.length)) yield;
  }
  return insertions;
}

function cheapest(repair: Repair, end: number, backward: Int32Array[], cycles: ThreeCycles): Insertion {
  let { a, b, c } = repair;
  let best: Insertion = { repair, time: end, length: cycles.length(a, b, c), cells: [a, b, c] };
  for (let step = 0; step < backward.length; step++) {
    const to = backward[step];
    if (to[a] === a && to[b] === b && to[c] === c) continue;
    a = to[a];
    b = to[b];
    c = to[c];
    const length = cycles.length(a, b, c);
    if (length < best.length) best = { repair, time: end - step - 1, length, cells: [a, b, c] };
  }
  return best;
}

/** The best value for money. Repairs that share no dot do not disturb each other. */
function choose(insertions: Insertion[], share: number): Insertion[] {
  const price = ({ length, repair }: Insertion): number => length / (repair.gain + 0.01);
  const taken = new Set<number>();
  const apart = insertions
    .sort((first, second) => price(first) - price(second))
    .filter(({ repair: { a, b, c } }) => {
      if (taken.has(a) || taken.has(b) || taken.has(c)) return false;
      taken.add(a).add(b).add(c);
      return true;
    });
  return apart.slice(0, Math.ceil(apart.length * share));
}
