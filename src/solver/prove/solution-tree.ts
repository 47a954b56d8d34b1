import type { Pausing } from '../../model/pausing.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { Budget } from '../base/budget.ts';
import { isSameBoard, taskOf } from '../base/task.ts';
import { Perimeter } from './perimeter.ts';

/**
 * Every shortest solution from one board. Its keys are the moves that can begin one, and each leads to the tree of
 * the next board. The goal's tree is empty.
 */
export type SolutionTree = ReadonlyMap<Move, SolutionTree>;

/**
 * Finds every shortest solution of a puzzle that has one. Returns undefined if that takes more than `work`, which
 * is counted as in `SolveOptions`.
 */
export function* findSolutionTree(
  start: Pattern,
  goal: Pattern,
  work: number = Infinity,
): Pausing<SolutionTree | undefined> {
  const task = taskOf(start, goal);
  const { torus } = task;
  const budget = new Budget(Infinity, work);
  const mayGoOn = (): boolean => budget.used < 1;
  const perimeter = new Perimeter(task);
  /** Solutions that meet again share the rest of their tree. */
  const trees = new Map<string, SolutionTree>();

  /** Whether a board has a solution of this length. It must be known to have no shorter one. */
  function* isSolvedIn(length: number, board: Int32Array): Pausing<boolean> {
    if (length === 0) return isSameBoard(board, task.goal);
    return Array.isArray(yield* perimeter.find(board, length, budget, mayGoOn));
  }

  function* treeOf(board: Int32Array, length: number): Pausing<SolutionTree> {
    const tree = new Map<Move, SolutionTree>();
    trees.set(board.join(), tree);
    for (let move = 0; length > 0 && move < torus.moveCount; move++) {
      const next = torus.after(board, [move]);
      if (yield* isSolvedIn(length - 1, next))
        tree.set(torus.decode(move), trees.get(next.join()) ?? (yield* treeOf(next, length - 1)));
    }
    return tree;
  }

  let length = 0;
  while (mayGoOn() && !(yield* isSolvedIn(length, task.start))) length++;
  const tree = yield* treeOf(task.start, length);
  return mayGoOn() ? tree : undefined;
}

/** The solutions in a tree, one after another. There can be very many, as parallel moves go in any order. */
export function* solutionsIn(tree: SolutionTree): Generator<Move[], void> {
  if (tree.size === 0) yield [];
  for (const [move, rest] of tree) for (const solution of solutionsIn(rest)) yield [move, ...solution];
}

/** A tree's solutions, or undefined if it has more than `most`. */
export function listSolutions(tree: SolutionTree, most: number): Move[][] | undefined {
  const found: Move[][] = [];
  for (const solution of solutionsIn(tree)) {
    if (found.length === most) return undefined;
    found.push(solution);
  }
  return found;
}

/** How many of the moves keep to a shortest solution, from the first on, and the tree of the board that they reach. */
export function followTree(
  tree: SolutionTree,
  moves: readonly Move[],
): { count: number; rest: SolutionTree } {
  let rest = tree;
  let count = 0;
  for (const move of moves) {
    const next = rest.get(move);
    if (!next) break;
    rest = next;
    count++;
  }
  return { count, rest };
}
