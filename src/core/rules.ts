/** All that a `Session` needs to know about one start and goal. No method changes the board that it is given. */
export interface Rules<Board, Move> {
  readonly start: Board;
  readonly goal: Board;
  /** False for a start that everybody plays again and again, such as the goal itself. */
  readonly isScramble: boolean;
  /** Undefined if the move is illegal. */
  after(board: Board, move: Move): Board | undefined;
  /** The board before the last of the `played` moves, which lead from the start to `board`. */
  before(board: Board, played: readonly Move[]): Board;
  isGoal(board: Board): boolean;
  /** For an exercise that is won before the whole goal is reached. */
  isFarEnough?(board: Board): boolean;
}

/** Throws if the two texts are not a start and a goal that belong together. A record's `own` may bear on its rules. */
export type RulesReader<Board, Move> = (boards: {
  start: string;
  goal: string;
  own?: unknown;
}) => Rules<Board, Move>;

/** The board that the moves lead to; undefined if one of them is illegal. */
export function boardAfter<Board, Move>(
  rules: Rules<Board, Move>,
  moves: readonly Move[],
  from: Board = rules.start,
): Board | undefined {
  let board: Board | undefined = from;
  for (const move of moves) board &&= rules.after(board, move);
  return board;
}

export function reachesGoal<Board, Move>(rules: Rules<Board, Move>, moves: readonly Move[]): boolean {
  const board = boardAfter(rules, moves);
  return board !== undefined && rules.isGoal(board);
}
