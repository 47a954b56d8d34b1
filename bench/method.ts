import { BUILT_IN_PATTERNS } from '../src/model/rotation/built-in-patterns.ts';
import type { Move } from '../src/model/rotation/move.ts';
import type { Pattern } from '../src/model/rotation/pattern.ts';
import { follow } from '../src/rotation/teach/follow.ts';
import { nextStep, solveByMethod, TRICK_NAMES } from '../src/solver/method/method.ts';
import { EXTREME_GOALS, randomPuzzles } from './solver-boards.ts';

const BOARDS = 1000;

export function benchMethod(): void {
  console.log('\nThe method: the slowest of the steps that solve one board, in ms');
  const large = Object.entries(EXTREME_GOALS).filter(([name]) => name.startsWith('20x20'));
  console.table(Object.fromEntries(large.map(([name, goal]) => [name, slowestSteps(goal)])));
  console.log(`\nThe method on ${BOARDS} random boards: mean moves, and the percentage that need each trick`);
  console.table(Object.fromEntries(BUILT_IN_PATTERNS.map(({ name, goal }) => [name, movesAndTricks(goal)])));
}

function movesAndTricks(goal: Pattern): Record<string, number> {
  const solutions = randomPuzzles(goal, BOARDS).map(({ start }) => solveByMethod(start, goal));
  const shares = Object.entries(TRICK_NAMES).map(([trick, name]) => {
    const needing = solutions.filter((steps) => steps.some((step) => step.trick === trick));
    return [name, tenths((100 * needing.length) / BOARDS)];
  });
  const moves = solutions.flat().reduce((sum, step) => sum + step.moves.length, 0);
  return { moves: tenths(moves / BOARDS), ...Object.fromEntries(shares) };
}

/** Times finding each step, and following a player who is one move into it after all the moves before. */
function slowestSteps(goal: Pattern): Record<string, number> {
  const [{ start }] = randomPuzzles(goal, 1);
  const played: Move[] = [];
  let board = start;
  let finding = 0;
  let following = 0;
  for (const { moves } of solveByMethod(start, goal)) {
    const begun = [...played, moves[0]];
    const findMs = medianTime(() => nextStep(board, goal));
    const followMs = medianTime(() => follow(start, goal, begun, played.length));
    finding = Math.max(finding, findMs);
    following = Math.max(following, followMs);
    played.push(...moves);
    board = board.after(moves);
  }
  return {
    'finding a step': tenths(finding),
    'following a player': tenths(following),
    'moves in the game': played.length,
  };
}

/** The median of five runs, which leaves out the pauses that other processes cause. */
function medianTime(work: () => unknown): number {
  const times = Array.from({ length: 5 }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return times.sort((a, b) => a - b)[2];
}

function tenths(value: number): number {
  return Math.round(10 * value) / 10;
}
