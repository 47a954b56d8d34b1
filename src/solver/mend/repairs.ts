import { type Task, wrongCells } from '../base/task.ts';

/** Three cells of the final board: the dot that ends on a should end on b, b's on c, and c's on a. */
export interface Repair {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  /** How many more cells are right afterwards. */
  readonly gain: number;
}

/** Enough choice for some repair to be cheap, and few enough to price them all at every step. */
const CHOICES = 200;

/** 3-cycles that bring `board` nearer to the goal. There are none if only parity stands in the way. */
export function repairsOf(task: Task, board: Int32Array): Repair[] {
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
