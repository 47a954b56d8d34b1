/** Where a start came from: free play on the goal, a scramble of either depth, or a link or line-up. */
export const DEALS = ['free', 'gentle', 'full', 'given'] as const;
export type Deal = (typeof DEALS)[number];

/** How a game ended. It is a fixed fact: no Undo or later hint changes it. */
export interface GameResult {
  readonly isSolved: boolean;
  readonly moves: number;
  /** Time played; or where moves are stamped, the time from the deal to the end. */
  readonly ms: number;
  readonly hinted: boolean;
  /** The fewest moves that this goal had taken until then. */
  readonly bestBefore?: number;
}

/** The game that Bring back returns to. */
export interface PreviousGame {
  readonly address: string;
  /** Its id in Recent games. A link's game has none, as it stays at its link. */
  readonly recent?: string;
  /** A game that was finished, or only free play, is on offer no longer than this. */
  readonly untilFirstMove?: boolean;
}

/** A whole game. Undo, saves, Recent games and backups all use this one form. */
export interface GameRecord<Move> {
  readonly goal: string;
  readonly start: string;
  readonly deal: Deal;
  /** The shortest known way from the start to the goal: at first, the scramble backward. */
  readonly solution: readonly Move[] | null;
  /** The way from the start, through the player's own moves, that hints last pointed along. */
  readonly plan: readonly Move[] | null;
  readonly par: number | null;
  readonly moves: readonly Move[];
  /** How many of the last `moves` are undone, and wait for Redo. */
  readonly undone: number;
  readonly playedMs: number;
  /** This and `counted` belong to the scramble: they hold through Undo and through another try. */
  readonly hinted: boolean;
  /** Whether a win from this scramble has gone into the results. */
  readonly counted: boolean;
  readonly result?: GameResult;
  /** By the steady clock. It tells apart two deals that happen to have the same start. */
  readonly dealtAt?: number;
  readonly playedAt?: number;
  /** Where moves are stamped: for each move, the time since the deal. */
  readonly stamps?: readonly number[];
  /** While Teach me is on: the move count at which its present step began. */
  readonly taughtFrom?: number;
  /** Where the game was played. */
  readonly address?: string;
  readonly previous?: PreviousGame;
}

export function newRecord<Move>(
  goal: string,
  start: string,
  deal: Deal,
  solution: readonly Move[] | null = null,
): GameRecord<Move> {
  const unplayed = { moves: [], undone: 0, playedMs: 0, hinted: false, counted: false };
  return { goal, start, deal, solution, plan: null, par: null, ...unplayed };
}

/** The same scramble from its start, with all that is known about it. */
export function anotherTry<Move>(record: GameRecord<Move>): GameRecord<Move> {
  const { goal, start, deal, solution, par, hinted, counted, dealtAt } = record;
  return { ...newRecord(goal, start, deal, solution), par, hinted, counted, dealtAt };
}

/** A record that waits at its start, with `moves` to be played back. */
export function replayOf<Move>(
  { goal, start }: { goal: string; start: string },
  moves: readonly Move[],
): GameRecord<Move> {
  return { ...newRecord<Move>(goal, start, 'given'), moves, undone: moves.length };
}

/** Whether the player has moved in a game that can be won, and has not finished it. */
export function isInProgress({ deal, moves, result }: GameRecord<unknown>): boolean {
  return deal !== 'free' && moves.length > 0 && !result;
}

export function isSameDeal(first: GameRecord<unknown>, second: GameRecord<unknown>): boolean {
  return first.goal === second.goal && first.start === second.start && first.dealtAt === second.dealtAt;
}

/** Whether `later` is the same game, played as far or further. */
export function continues(later: GameRecord<unknown>, earlier: GameRecord<unknown>): boolean {
  return isSameDeal(later, earlier) && earlier.moves.every((move, index) => move === later.moves[index]);
}
