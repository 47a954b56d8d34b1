import { atOnce } from '../../model/pausing.ts';
import { pickSeveral, type Random, seededRandom } from '../../model/random.ts';
import { type PuzzleBoards, readBoard, readPuzzle } from '../../model/rotation/board-text.ts';
import { allMoves, type Move, reversed, simplify } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { solutionsIn } from '../../solver/prove/solution-tree.ts';
import { fairScramble, hasEnoughWrongDots, hasPartsInEitherOrder } from '../riddles/making/generator.ts';
import { Lookahead } from '../riddles/making/lookahead.ts';
import { proveRiddle } from '../riddles/making/proof.ts';

// The slow work of Make, which the worker does.

/** This many scrambles are judged by quick tests, and only the best few of them are proven. */
const SCRAMBLES_JUDGED = 300;
const SCRAMBLES_PROVEN = 10;

export interface ProofOrder {
  readonly start: string;
  readonly goal: string;
}

export interface MixOrder {
  readonly picture: string;
  readonly length: number;
  readonly seed: number;
}

/** The length of the shortest solution, or undefined if a friend's game could not prove it. */
export function proveLength({ start, goal }: ProofOrder): number | undefined {
  return shortestSolution(readPuzzle(start, goal))?.length;
}

/** Moves that make a riddle of that length. Where none is found or can be proven, they make a shorter one. */
export function mixPicture({ picture, length, seed }: MixOrder): Move[] {
  const goal = readBoard(picture);
  const random = seededRandom(seed);
  const scrambles = goodScrambles(goal, length, random);
  const tooShort: Move[][] = [];
  for (let index = 0; index < SCRAMBLES_PROVEN; index++) {
    // A picture that is small or bare may have no good scramble, and is then mixed from nothing.
    const solution = shortestSolution({ start: goal.after(scrambles[index] ?? []), goal });
    if (!solution) return mixPicture({ picture, length: length - 1, seed });
    if (solution.length === length) return reversed(solution);
    tooShort.push(reversed(solution));
  }
  let longest: Move[] = [];
  for (const short of tooShort) {
    const mix = lengthened(short, length, goal, random);
    if (!mix) return mixPicture({ picture, length: length - 1, seed });
    if (mix.length === length) return mix;
    if (mix.length > longest.length) longest = mix;
  }
  return longest;
}

function shortestSolution(boards: PuzzleBoards): Move[] | undefined {
  const tree = atOnce(proveRiddle(boards));
  const [solution] = tree ? solutionsIn(tree) : [];
  return solution;
}

/** Adds moves that each make the riddle longer, for as long as there is one. Undefined if a proof gives up. */
function lengthened(mix: Move[], length: number, goal: Pattern, random: Random): Move[] | undefined {
  if (mix.length === length) return mix;
  const board = goal.after(mix);
  const moves = allMoves(goal).filter((move) => !board.after([move]).equals(board));
  for (const move of pickSeveral(moves, moves.length, random)) {
    const solution = shortestSolution({ start: board.after([move]), goal });
    if (!solution) return undefined;
    if (solution.length > mix.length) return lengthened([...mix, move], length, goal, random);
  }
  return mix;
}

/** The scrambles that pass the most of Endless's quick tests, best first. */
function goodScrambles(goal: Pattern, length: number, random: Random): Move[][] {
  const lookahead = new Lookahead(goal, 0);
  // Each move may spoil about half a line, which leaves enough of the picture to be made out.
  const mostWrongDots = 2 + (length * Math.max(goal.rows, goal.columns)) / 2;
  const meritOf = (scramble: Move[]): number => {
    const start = goal.after(scramble);
    const dots = start.cells.join('');
    return [
      lookahead.defeatsGreedyPlayer(dots),
      hasEnoughWrongDots(lookahead, dots, length),
      !hasPartsInEitherOrder(reversed(scramble), { start, goal }),
    ].filter(Boolean).length;
  };
  return Array.from({ length: SCRAMBLES_JUDGED }, () =>
    fairScramble(lookahead, { length, mostWrongDots }, random),
  )
    .filter((scramble) => simplify(scramble, goal).length === length)
    .map((scramble) => ({ scramble, merit: meritOf(scramble) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ scramble }) => scramble);
}
