/** All that a `Session` needs to know about one start and goal. No method changes the board that it is given. */
export interface Rules<Board, Move> {
  readonly start: Board;
  readonly goal: Board;
  /**
   * False for a start that everybody plays again and again, such as Traffic Jam's line-up. Hints on it are not
   * remembered.
   */
  readonly isScramble: boolean;
  /** The board after a move, or undefined if the move is illegal. */
  after(board: Board, move: Move): Board | undefined;
  /** The board as it was before the last move. `played` is all the moves from the start to `board`. */
  before(board: Board, played: readonly Move[]): Board;
  isGoal(board: Board): boolean;
  /** For an exercise that is won before the whole goal is reached. */
  isFarEnough?(board: Board): boolean;
}

/**
 * Makes the rules for a record. Throws if its start and goal do not belong together. Some rules depend on `own`
 * too.
 */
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
