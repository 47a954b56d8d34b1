import type { Pausing } from '../../model/pausing.ts';
import { isOdd } from '../../model/rotation/reachable.ts';
import type { Budget } from '../base/budget.ts';
import { isSameBoard, type Task, wrongCells } from '../base/task.ts';
import { tidy } from '../base/tidy.ts';
import { ringDistance, type Torus, undoing } from '../base/torus.ts';
import type { ThreeCycles } from './three-cycles.ts';

/** A repair, and the cheapest point in a list of moves at which to make it. */
interface Insertion {
  readonly repair: Repair;
  /** How many moves come before it. */
  readonly time: number;
  readonly length: number;
  /** Where the repair's three dots are at that time. */
  readonly cells: [number, number, number];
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
    const insertions = yield* findInsertions(task, cycles, moves, repairs, budget);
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
function* findInsertions(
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

/** Picks the repairs that gain most for their length. Repairs that share no dot do not disturb each other. */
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

/** 3-cycles are even, so an odd board of distinct dots first needs two neighbours swapped: the best two. */
function withEvenParity(task: Task, moves: number[]): number[] {
  const { torus } = task;
  const board = torus.after(task.start, moves);
  if (!task.distinct || !isOdd(board)) return moves;

  let best = { price: Infinity, turn: 0, crossing: 0 };
  for (const cell of wrongCells(task, board)) {
    const row = torus.rowMove(cell);
    const column = torus.columnMove(cell);
    for (const [turn, crossing] of [
      [row, column],
      [row, column + 1],
      [column, row],
      [column, row + 1],
    ]) {
      const { length } = torus.rings[turn];
      const neighbour = torus.destinations[crossing][cell];
      const detour = (from: number, to: number): number =>
        distance(torus, to, board[from]) - distance(torus, from, board[from]);
      const price = length + detour(cell, neighbour) + detour(neighbour, cell);
      if (length % 2 === 0 && price < best.price) best = { price, turn, crossing };
    }
  }
  return [...moves, ...swapNeighbours(torus, best.turn, best.crossing)];
}

/**
 * Swaps the dot where two lines meet with the next one in the direction of `crossing`, and moves no other.
 * The line of `turn`, whose length is even, goes once round and one step more.
 */
export function swapNeighbours(torus: Torus, turn: number, crossing: number): number[] {
  const moves = [turn];
  for (let left = torus.rings[turn].length; left > 0; left -= 2)
    moves.push(crossing ^ 1, turn, crossing, turn);
  return moves;
}

function distance(torus: Torus, from: number, to: number): number {
  return (
    ringDistance(torus.rowOf(from), torus.rowOf(to), torus.rows) +
    ringDistance(torus.columnOf(from), torus.columnOf(to), torus.columns)
  );
}

/** Three cells of the final board: the dot that ends on a should end on b, b's on c, and c's on a. */
interface Repair {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  /** How many more cells are right afterwards. */
  readonly gain: number;
}

/** Enough choice for some repair to be cheap, and few enough to price them all at every step. */
const CHOICES = 200;

/** 3-cycles that bring `board` nearer to the goal. There are none if only parity stands in the way. */
function repairsOf(task: Task, board: Int32Array): Repair[] {
  const { goal } = task;
  const wrong = wrongCells(task, board);
  if (wrong.length === 2) return swapRepairs(task, board, wrong[0], wrong[1]);

  const wanting = byGoalColour(task, wrong);
  const homes = byGoalColour(task, [...goal.keys()]);
  const each = Math.ceil(CHOICES / wrong.length);
  return wrong.flatMap((a, turn) => {
    const repairs: Repair[] = [];
    for (const b of someOf(wanting[board[a]], each, turn)) {
      // Where a and b want each other's dots, the third is a bystander: a twin of b's dot if there is one.
      const bystanders = homes[board[b]].length > 1 ? homes[board[b]] : wrong;
      const thirds = board[b] === goal[a] ? bystanders : wanting[board[b]];
      for (const c of someOf(thirds, Math.max(3, each), turn)) {
        if (c === a || c === b) continue;
        const mended = 1 + Number(board[b] === goal[c]) + Number(board[c] === goal[a]);
        repairs.push({ a, b, c, gain: mended - Number(board[c] === goal[c]) });
      }
    }
    return repairs.sort((first, second) => second.gain - first.gain).slice(0, each);
  });
}

/** A 3-cycle can swap two dots only with the help of a third that has a twin. */
function swapRepairs({ goal }: Task, board: Int32Array, a: number, b: number): Repair[] {
  const others = [...goal.keys()].filter((cell) => cell !== a && cell !== b);
  const direct = others.flatMap((c) => {
    if (goal[c] === board[b]) return [{ a, b, c, gain: 2 }];
    return goal[c] === board[a] ? [{ a: b, b: a, c, gain: 2 }] : [];
  });
  if (direct.length > 0) return direct;
  // This mends b and spoils c, after which one of the two wrong dots has a twin.
  return others.filter((c) => goal.indexOf(goal[c]) !== c).map((c) => ({ a, b, c, gain: 0 }));
}

function byGoalColour({ goal, colours }: Task, cells: number[]): number[][] {
  const groups: number[][] = Array.from({ length: colours }, () => []);
  for (const cell of cells) groups[goal[cell]].push(cell);
  return groups;
}

/** At most `count` cells, from a place in the list that differs with `turn`. */
function someOf(cells: number[], count: number, turn: number): number[] {
  if (cells.length <= count) return cells;
  return Array.from({ length: count }, (_, index) => cells[(turn * count + index) % cells.length]);
}
