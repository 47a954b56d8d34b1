import { InputError } from '../model/input-error.ts';
import { readPuzzle } from '../model/rotation/board-text.ts';
import { axisOf, inverse, lineCount, lineOf, type Move } from '../model/rotation/move.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { crossed, TrafficJam } from '../model/traffic-jam/traffic-jam.ts';

/** All that a `Session` needs to know about a game's rules. No method changes the board that it is given. */
export interface Puzzle<Board, Move> {
  readonly start: Board;
  readonly goal: Board;
  /** Undefined if the move is illegal. */
  after(board: Board, move: Move): Board | undefined;
  /** The board before the last of the `played` moves, which lead from the start to `board`. */
  before(board: Board, played: readonly Move[]): Board;
  isGoal(board: Board): boolean;
}

export type PuzzleReader<Board, Move> = (boards: { start: string; goal: string }) => Puzzle<Board, Move>;

export const rotationPuzzle: PuzzleReader<Pattern, Move> = (boards) => {
  const { start, goal } = readPuzzle(boards.start, boards.goal);
  return {
    start,
    goal,
    after: (board, move) => (lineOf(move) < lineCount(board, axisOf(move)) ? board.after([move]) : undefined),
    before: (board, played) => board.after(played.slice(-1).map(inverse)),
    isGoal: (board) => board.equals(goal),
  };
};

export const trafficJamPuzzle: PuzzleReader<TrafficJam, number> = (boards) => {
  const start = new TrafficJam(boards.start);
  if (boards.goal !== crossed(start)) throw new InputError('The goal does not fit the start.');
  return {
    start,
    goal: new TrafficJam(boards.goal),
    after: (jam, rock) => (jam.canMove(rock) ? jam.after([rock]) : undefined),
    before: (_, played) => start.after(played.slice(0, -1)),
    isGoal: (jam) => jam.isWon(),
  };
};

/** The board that the moves lead to; undefined if one of them is illegal. */
export function replay<Board, Move>(
  puzzle: Puzzle<Board, Move>,
  moves: readonly Move[],
  from: Board = puzzle.start,
): Board | undefined {
  let board: Board | undefined = from;
  for (const move of moves) board &&= puzzle.after(board, move);
  return board;
}

export function solves<Board, Move>(puzzle: Puzzle<Board, Move>, moves: readonly Move[]): boolean {
  const board = replay(puzzle, moves);
  return board !== undefined && puzzle.isGoal(board);
}
