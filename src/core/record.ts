/** Where a start came from: free play on the goal, a scramble of either depth, or a link or line-up. */
export const DEALS = ['free', 'gentle', 'full', 'given'] as const;
export type Deal = (typeof DEALS)[number];

/** How a game ended. It is a fixed fact: no Undo or later hint changes it. */
export interface GameResult {
  readonly isSolved: boolean;
  readonly moves: number;
  /** Time played; or where moves are stamped, the time from the start of the clock to the end. */
  readonly ms: number;
  readonly hinted: boolean;
  /** Whether it was a later try: the scramble had been won before, or hinted on an earlier day. */
  readonly isRepeat?: boolean;
  /** The fewest moves that this goal had taken until then. */
  readonly bestBefore?: number;
}

/** A friend's win from the same start, which has stood up to a replay. */
export interface Challenge<Move = unknown> {
  readonly moves: readonly Move[];
  readonly hinted: boolean;
  readonly isRepeat?: boolean;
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
export interface GameRecord<Move = unknown, Own = unknown> {
  readonly goal: string;
  readonly start: string;
  readonly deal: Deal;
  /** The shortest known way from the start to the goal: at first, the scramble backward. */
  readonly solution: readonly Move[] | null;
  /** The way from the start, through the player's own moves, that hints last pointed along. */
  readonly plan: readonly Move[] | null;
  readonly par: number | null;
  /** Whether no way is shorter than par. */
  readonly isParProven?: boolean;
  readonly moves: readonly Move[];
  /** How many of the last `moves` are undone, and wait for Redo. */
  readonly undone: number;
  readonly playedMs: number;
  /** Whether the game counts as aided, by its own hints or by its scramble's past. */
  readonly hinted: boolean;
  /** Whether this game, or an earlier try that led to it, has had a result. */
  readonly counted: boolean;
  readonly result?: GameResult;
  /** The dates of the deal, of the start of the clock, and of the last move. */
  readonly dealtAt?: number;
  readonly begunAt?: number;
  readonly playedAt?: number;
  /** Where moves are stamped: for each move, the time on the clock. */
  readonly stamps?: readonly number[];
  /** Where the game was played. */
  readonly address?: string;
  readonly previous?: PreviousGame;
  /** The state of the feature that it belongs to, which the core only carries. */
  readonly own?: Own;
}

export function newRecord<Move>(
  goal: string,
  start: string,
  deal: Deal,
  solution: readonly Move[] | null = null,
): GameRecord<Move, never> {
  const unplayed = { moves: [], undone: 0, playedMs: 0, hinted: false, counted: false };
  return { goal, start, deal, solution, plan: null, par: null, ...unplayed };
}

/** The same scramble from its start, with all that is known about it. */
export function anotherTry<Move>(record: GameRecord<Move>): GameRecord<Move> {
  const { goal, start, deal, solution, par, isParProven, hinted, counted, dealtAt, own } = record;
  return { ...newRecord(goal, start, deal, solution), par, isParProven, hinted, counted, dealtAt, own };
}

/** A record that waits at its start, with `moves` to be played back. */
export function replayOf<Move>(
  { goal, start }: { goal: string; start: string },
  moves: readonly Move[],
): GameRecord<Move> {
  return { ...newRecord<Move>(goal, start, 'given'), moves, undone: moves.length };
}

/** Whether the player has moved in a game that can be won, and has not finished it. */
export function isInProgress({ deal, moves, result }: GameRecord): boolean {
  return deal !== 'free' && moves.length > 0 && !result;
}

/** What the tries of one scramble have in common, on any device. The first release kept no time of the deal. */
export function scrambleId({ dealtAt, start }: GameRecord): string {
  return `${dealtAt ?? start}`;
}

/** Whether `later` is the same game, played as far or further. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  const isSameDeal =
    later.goal === earlier.goal && later.start === earlier.start && later.dealtAt === earlier.dealtAt;
  return isSameDeal && earlier.moves.every((move, index) => move === later.moves[index]);
}

/** Tells of a record whether it is news: whether none of the known games is that game, or has gone on from it. */
export function isNewAmong(known: readonly GameRecord[]): (record: GameRecord) => boolean {
  const byStart = new Map<string, GameRecord[]>();
  for (const record of known) byStart.set(record.start, [...(byStart.get(record.start) ?? []), record]);
  return (record) => !byStart.get(record.start)?.some((other) => continues(other, record));
}

/** Whether a slot with this in it has nothing to lose. */
export function hasNothingToLose(record: GameRecord | undefined): boolean {
  return !record || (record.deal === 'free' && record.moves.length === 0);
}
