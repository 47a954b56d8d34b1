import { pick, type Random, seededRandom } from '../../model/random.ts';
import { type PuzzleBoards, readBoard, readPuzzle } from '../../model/rotation/board-text.ts';
import { type Move, reversed, simplify } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { atOnce } from '../../solver/base/budget.ts';
import { solutionsIn } from '../../solver/prove/solution-tree.ts';
import { fairScramble, hasPartsInEitherOrder } from '../riddles/making/generator.ts';
import { Lookahead } from '../riddles/making/lookahead.ts';
import { proveRiddle } from '../riddles/making/proof.ts';

// The slow work of Make, which the worker does.

/** So many scrambles are judged by quick tests, and only the best few of them are proven. */
const SCRAMBLES_JUDGED = 300;
const SCRAMBLES_PROVEN = 10;
/** After those come some plain ones, for a picture that is too small or too bare to have a good riddle. */
const PLAIN_SCRAMBLES = 20;

export interface ProofOrder {
  readonly start: string;
  readonly goal: string;
}

export interface MixOrder {
  readonly picture: string;
  readonly length: number;
  readonly seed: number;
}

/** The riddle's number, or undefined if a friend's game could not prove it. */
export function proveLength({ start, goal }: ProofOrder): number | undefined {
  return shortestLength(readPuzzle(start, goal));
}

/** Moves that make a riddle of that length. Where none is found or can be proven, they make a shorter one. */
export function mixPicture({ picture, length, seed }: MixOrder): Move[] {
  const goal = readBoard(picture);
  const random = seededRandom(seed);
  const lookahead = new Lookahead(goal, 0);
  for (let aim = length; aim > 0; aim--) {
    const plain = Array.from({ length: PLAIN_SCRAMBLES }, () => plainScramble(lookahead, aim, random));
    for (const scramble of [...goodScrambles(goal, lookahead, aim, random), ...plain]) {
      if (simplify(scramble, goal).length < aim) continue;
      const shortest = shortestLength({ start: goal.after(scramble), goal });
      if (shortest === aim) return scramble;
      if (shortest === undefined) break;
    }
  }
  return [];
}

function shortestLength(boards: PuzzleBoards): number | undefined {
  const tree = atOnce(proveRiddle(boards));
  if (!tree) return undefined;
  const [solution] = solutionsIn(tree);
  return solution.length;
}

/** The scrambles that pass the most of Endless's quick tests, best first. */
function goodScrambles(goal: Pattern, lookahead: Lookahead, length: number, random: Random): Move[][] {
  // Each move may spoil about half a line, which leaves enough of the picture to be made out.
  const mostWrongDots = 2 + (length * Math.max(goal.rows, goal.columns)) / 2;
  const meritOf = (scramble: Move[]): number => {
    const start = goal.after(scramble);
    const dots = start.cells.join('');
    return [
      lookahead.defeatsGreedyPlayer(dots),
      lookahead.countWrong(dots) >= length + 2,
      !hasPartsInEitherOrder(reversed(scramble), { start, goal }),
    ].filter(Boolean).length;
  };
  return Array.from({ length: SCRAMBLES_JUDGED }, () =>
    fairScramble(lookahead, { length, mostWrongDots }, random),
  )
    .filter((scramble) => simplify(scramble, goal).length === length)
    .map((scramble) => ({ scramble, merit: meritOf(scramble) }))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, SCRAMBLES_PROVEN)
    .map(({ scramble }) => scramble);
}

/** Random moves that never come back to an earlier board. It ends too soon if there is no such move. */
function plainScramble(lookahead: Lookahead, length: number, random: Random): Move[] {
  const scramble: Move[] = [];
  const boards = [lookahead.goal];
  while (scramble.length < length) {
    const [board] = boards;
    const onward = lookahead.moves.filter((move) => !boards.includes(lookahead.after(board, move)));
    if (onward.length === 0) break;
    const move = pick(onward, random);
    scramble.push(move);
    boards.unshift(lookahead.after(board, move));
  }
  return scramble;
}
