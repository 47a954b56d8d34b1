import type { Advice } from '../../core/hints.ts';
import { describeLine, type Move } from '../../model/rotation/move.ts';
import { plural } from '../../model/words.ts';
import { followTree, listSolutions, solutionsIn } from '../../solver/prove/solution-tree.ts';
import { hasIdea, IDEAS, type IdeaId } from './making/ideas.ts';
import { type Riddle, solutionTreeOf } from './riddle.ts';

/** A riddle often has several ideas. A clue gives its own, or else the first of these, which say the most. */
const CLUES_IN_ORDER: readonly IdeaId[] = ['aside', 'aboard', 'two-tricks', 'twins', 'order', 'edge'];
/** With more solutions than this, they are not searched for a common idea. */
const MOST_SOLUTIONS = 500;

/** How far to undo, if the riddle can no longer be solved in its number. Otherwise the next move, with a clue. */
export function adviceFor(riddle: Riddle, played: readonly Move[]): Advice<Move> | undefined {
  const { count, rest } = followTree(solutionTreeOf(riddle), played);
  const remaining = riddle.solution.length - count;
  if (count < played.length) return { kind: 'undo', count: played.length - count, remaining };
  if (rest.size === 0) return undefined;
  const boards = { start: riddle.start.after(played), goal: riddle.goal };
  const solutions = listSolutions(rest, MOST_SOLUTIONS);
  const id = [riddle.idea, ...CLUES_IN_ORDER].find(
    (each) => each && solutions && hasIdea(each, solutions, boards),
  );
  const idea = id && IDEAS[id];
  const [anySolution] = solutionsIn(rest);
  const [move] = solutions?.find((solution) => idea?.isShownBy(solution, boards)) ?? anySolution;
  const line = `${count === 0 ? 'begin' : 'go on'} with ${describeLine(move).toLowerCase()}.`;
  const clue = `${line} ${idea?.clue ?? `It takes ${plural(remaining, 'move')} from here.`}`;
  return { kind: 'move', move, remaining, isProven: true, clue };
}

/** A shortest solution that begins with as many of the player's moves as any does. */
export function closestSolution(riddle: Riddle, played: readonly Move[]): Move[] {
  const { count, rest } = followTree(solutionTreeOf(riddle), played);
  const [ending] = solutionsIn(rest);
  return [...played.slice(0, count), ...ending];
}

/** How many moves keep to a shortest solution, before the first that does not. */
export function countGoodMoves(riddle: Riddle, played: readonly Move[]): number {
  return followTree(solutionTreeOf(riddle), played).count;
}

/** The first of a game's moves that was on no shortest solution. Its number counts from 1. */
export function slipIn(riddle: Riddle, moves: readonly Move[]): { number: number; move: Move } | undefined {
  const good = countGoodMoves(riddle, moves);
  return good < moves.length ? { number: good + 1, move: moves[good] } : undefined;
}
