import { atOnce } from '../../../model/pausing.ts';
import { pick, type Random, seededRandom } from '../../../model/random.ts';
import { type PuzzleBoards, writeBoard } from '../../../model/rotation/board-text.ts';
import { inverse, type Move, reversed, simplify } from '../../../model/rotation/move.ts';
import { findSolutionTree, listSolutions } from '../../../solver/prove/solution-tree.ts';
import { type Difficulty, difficultyOf } from './difficulty.ts';
import { effortOf } from './effort.ts';
import { hasIdea, type IdeaId, solves } from './ideas.ts';
import { Lookahead } from './lookahead.ts';
import { randomPicture } from './pictures.ts';

/** Some pictures have few good riddles or none, so each gets only this many tries. */
const TRIES_PER_PICTURE = 200;
/** With more shortest solutions than this, a riddle has no one thing to discover. */
const MOST_SOLUTIONS = 24;
/** How often a move of a scramble takes an earlier one back, where it can. */
const CHANCE_OF_GOING_BACK = 0.3;
/** A scramble leaves room for each of its later moves to put this many more dots out of place. */
const WRONG_DOTS_PER_MOVE = 1.5;

export interface RiddleOrder {
  readonly level: number;
  readonly idea: IdeaId;
  readonly seed: number;
}

/** A riddle as plain values, which can be sent from a worker and saved. */
export interface MadeRiddle {
  readonly goal: string;
  readonly solution: readonly Move[];
  readonly idea: IdeaId;
  readonly name?: string;
}

/** Scrambles random pictures until one makes a good riddle. The same order always gives the same riddle. */
export function makeRiddle({ level, idea, seed }: RiddleOrder): MadeRiddle {
  const random = seededRandom(seed);
  const difficulty = difficultyOf(level);
  for (;;) {
    const { goal, name } = randomPicture(difficulty.side, random);
    const lookahead = new Lookahead(goal, 0);
    for (let tries = 0; tries < TRIES_PER_PICTURE; tries++) {
      const scramble = fairScramble(lookahead, difficulty, random);
      if (simplify(scramble, goal).length < difficulty.length) continue;
      const boards = { start: goal.after(scramble), goal };
      const solution = reversed(scramble);
      // The quick tests come first, on the one solution that is known.
      const isGood =
        isOneProblem([solution], idea, boards) &&
        suitsLevel(boards, lookahead, difficulty) &&
        isProven(solution.length, idea, boards);
      if (isGood) return { goal: writeBoard(goal), solution, idea, name };
    }
  }
}

/**
 * Random moves, of which all but one at most put more dots out of place. So all but one move of the way back can
 * be seen to help. It ends too soon if it finds no such move.
 */
export function fairScramble(
  lookahead: Lookahead,
  { length, mostWrongDots }: Pick<Difficulty, 'length' | 'mostWrongDots'>,
  random: Random,
): Move[] {
  const scramble: Move[] = [];
  /** The moves that would take back one of the scramble's, latest first. */
  const backward: Move[] = [];
  let board = lookahead.goal;
  let hasSetback = false;
  while (scramble.length < length) {
    const wrongDots = lookahead.countWrong(board);
    const counts = lookahead.countWrongAfterEach(board);
    const least = hasSetback ? wrongDots + 1 : 0;
    const most = mostWrongDots - WRONG_DOTS_PER_MOVE * (length - scramble.length - 1);
    const allowed = lookahead.moves.filter(
      (move, index) => counts[index] >= least && counts[index] <= most && move !== backward[0],
    );
    if (allowed.length === 0) break;
    const goingBack =
      random() < CHANCE_OF_GOING_BACK ? allowed.filter((move) => backward.includes(move)) : [];
    const move = pick(goingBack.length > 0 ? goingBack : allowed, random);
    scramble.push(move);
    backward.unshift(inverse(move));
    board = lookahead.after(board, move);
    hasSetback ||= lookahead.countWrong(board) <= wrongDots;
  }
  return scramble;
}

function suitsLevel(boards: PuzzleBoards, lookahead: Lookahead, difficulty: Difficulty): boolean {
  const { length, leastEffort, mostEffort } = difficulty;
  const start = boards.start.cells.join('');
  if (!hasEnoughWrongDots(lookahead, start, length)) return false;
  if (length >= 3 && !lookahead.defeatsGreedyPlayer(start)) return false;
  const effort = effortOf(lookahead, start, length, mostEffort + 1);
  return effort >= leastEffort && effort <= mostEffort;
}

/** With only a few dots out of place, nothing shows where to begin. */
export function hasEnoughWrongDots(lookahead: Lookahead, start: string, length: number): boolean {
  return lookahead.countWrong(start) >= length + 2;
}

/** Whether no solution is shorter than `length`, and all of that length pass the tests. */
function isProven(length: number, idea: IdeaId, boards: PuzzleBoards): boolean {
  const tree = atOnce(findSolutionTree(boards.start, boards.goal));
  const solutions = tree && listSolutions(tree, MOST_SOLUTIONS);
  return solutions?.[0].length === length && isOneProblem(solutions, idea, boards);
}

/** Whether the solutions need the idea, and none is two smaller ones side by side. */
function isOneProblem(solutions: readonly Move[][], idea: IdeaId, boards: PuzzleBoards): boolean {
  return (
    hasIdea(idea, solutions, boards) &&
    !solutions.some((moves) => hasPartsInEitherOrder(moves, boards)) &&
    !hasIdea('two-tricks', solutions, boards)
  );
}

export function hasPartsInEitherOrder(solution: readonly Move[], boards: PuzzleBoards): boolean {
  return solution.some(
    (_, cut) => cut > 0 && solves([...solution.slice(cut), ...solution.slice(0, cut)], boards),
  );
}
