import { rowAndColumn, wrap } from '../../model/grid.ts';
import { dotsOf } from '../../model/rotation/label.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { checkReachable } from '../../model/rotation/reachable.ts';
import { cellsBetween, runLength } from './cells.ts';
import { cycleThree } from './cycle-three.ts';
import { fetchDot } from './fetch.ts';
import { slideAlong, slideUp } from './slide.ts';
import { type MethodStep, movesOf, nameAt, type Position, type Recipe } from './step.ts';
import { swapTwo } from './swap-two.ts';

export { type MethodStep, TRICK_NAMES, type Trick } from './step.ts';

/** Solves as a person can, one dot at a time in reading order. Throws if the goal is out of reach. */
export function solveByMethod(start: Pattern, goal: Pattern): MethodStep[] {
  const steps: MethodStep[] = [];
  let board = start;
  for (let step = nextStep(board, goal); step; step = nextStep(board, goal)) {
    steps.push(step);
    board = board.after(step.moves);
  }
  return steps;
}

/** The step for this board, whatever led to it, or nothing if it is solved. */
export function nextStep(board: Pattern, goal: Pattern): MethodStep | undefined {
  return possibleSteps(board, goal).at(0);
}

/** Every step that a person who knows the method might take, the method's own first. */
export function possibleSteps(board: Pattern, goal: Pattern): MethodStep[] {
  checkReachable(board, goal);
  const home = runLength(board.cells, goal.cells);
  if (home === board.cells.length) return [];
  const position = { board, goal, dots: dotsOf(goal) };
  const inLastRow = home >= board.cells.length - board.columns;
  return (inLastRow ? lastRowRecipes : upperRowRecipes)(position, home).map((recipe) => {
    const name = nameAt(position, recipe.dot);
    const { why, title = `Bring ${name} home` } = recipe;
    const parts = recipe.parts.filter((part) => part.moves.length > 0);
    return { ...recipe, parts, name, title, say: why ? `${title}. ${why}` : title, moves: movesOf(parts) };
  });
}

/** A recipe for each dot that fits the place, the quickest first. */
function upperRowRecipes({ board, goal }: Position, home: number): Recipe[] {
  const [row, column] = rowAndColumn(board, home);
  const length = ({ parts }: Recipe): number => parts.reduce((sum, part) => sum + part.moves.length, 0);
  return cellsBetween(home + 1, board.cells.length)
    .filter((dot) => board.cells[dot] === goal.cells[home])
    .flatMap((dot) => {
      if (column === 0 && dot < home + board.columns) return slideAlong(board, dot, home);
      return row === 0 ? slideUp(board, dot, home) : fetchDot(board, dot, home);
    })
    .sort((a, b) => length(a) - length(b));
}

/** A plain slide brings the row's first dot home, or now and then the whole row. The rest takes the harder tricks. */
function lastRowRecipes(position: Position, home: number): Recipe[] {
  const { board, goal } = position;
  const { cells, columns } = board;
  const first = cells.length - columns;
  const row = cells.slice(first);
  const goalRow = goal.cells.slice(first);
  const slides = row
    .map((_, shift) => ({ shift, run: runLength([...row.slice(shift), ...row.slice(0, shift)], goalRow) }))
    .filter(({ run }) => (home === first ? run > 0 : run === columns))
    .sort((a, b) => b.run - a.run)
    .map(({ shift }) => slideAlong(board, first + wrap(home + shift, columns), home));
  if (home === first) return slides;
  return [...slides, ...(home === cells.length - 2 ? swapTwo(position) : cycleThree(position, home))];
}
