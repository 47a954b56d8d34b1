import { wrap } from '../../model/grid.ts';
import { dotsOf } from '../../model/rotation/label.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { checkReachable } from '../../model/rotation/reachable.ts';
import { cellsBetween, rowAndColumn, runLength } from './cells.ts';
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
  checkReachable(board, goal);
  const home = runLength(board.cells, goal.cells);
  if (home === board.cells.length) return undefined;
  const position = { board, goal, dots: dotsOf(goal) };
  const inLastRow = home >= board.cells.length - board.columns;
  const recipe = (inLastRow ? lastRowRecipe : upperRowRecipe)(position, home);
  const { dot, why } = recipe;
  const parts = recipe.parts.filter((part) => part.moves.length > 0);
  const title = `Bring ${nameAt(position, dot)} ${why ? "to its twin's place" : 'home'}`;
  return { ...recipe, parts, title, say: why ? `${title}. ${why}` : title, moves: movesOf(parts) };
}

/** Of the dots that fit the place, takes the one that is quickest to bring. */
function upperRowRecipe(position: Position, home: number): Recipe {
  const { board, goal } = position;
  const [row, column] = rowAndColumn(board, home);
  const recipeFor = (dot: number): Recipe => {
    if (column === 0 && dot < home + board.columns) return slideAlong(position, dot, home);
    return (row === 0 ? slideUp : fetchDot)(position, dot, home);
  };
  const length = ({ parts }: Recipe): number => parts.reduce((sum, part) => sum + part.moves.length, 0);
  return cellsBetween(home + 1, board.cells.length)
    .filter((dot) => board.cells[dot] === goal.cells[home])
    .map(recipeFor)
    .reduce((best, recipe) => (length(recipe) < length(best) ? recipe : best));
}

/** Slides the row if that starts it or solves it. Otherwise it takes one of the two harder tricks. */
function lastRowRecipe(position: Position, home: number): Recipe {
  const { cells, columns } = position.board;
  const first = cells.length - columns;
  const [row, goalRow] = [cells.slice(first), position.goal.cells.slice(first)];
  const runs = row.map((_, shift) => runLength([...row.slice(shift), ...row.slice(0, shift)], goalRow));
  const longest = Math.max(...runs);
  if (home === first || longest === columns) {
    return slideAlong(position, first + wrap(home + runs.indexOf(longest), columns), home);
  }
  return home === cells.length - 2 ? swapTwo(position) : cycleThree(position, home);
}
