/**
 * How a game began. 'free' is free play on the goal, 'gentle' and 'full' are scrambles, and 'given' is a fixed
 * start, such as a link's.
 */
export const DEALS = ['free', 'gentle', 'full', 'given'] as const;
export type Deal = (typeof DEALS)[number];

/** How a game ended. It is a fixed fact: no Undo or later hint changes it. */
export interface GameResult {
  readonly isSolved: boolean;
  readonly moves: number;
  /** The time played, or in a race the time on the clock. */
  readonly ms: number;
  readonly hinted: boolean;
  /** Whether it was a later try: the scramble had been won before, or hinted on an earlier day. */
  readonly isRepeat?: boolean;
  /** The player's fewest moves to this goal before this win. */
  readonly bestBefore?: number;
}

/** A friend's win from the same start. Its moves have been checked against the rules. */
export interface Challenge<Move = unknown> {
  readonly moves: readonly Move[];
  readonly hinted: boolean;
  readonly isRepeat?: boolean;
}

/** The game that was played before. Bring back returns to it while it is unfinished. */
export interface PreviousGame {
  readonly address: string;
  /** Its id in Recent games. It has none if it is still in its own slot. */
  readonly recent?: string;
}

/** A whole game as a plain value. Undo, saves, Recent games and backups all use it. */
export interface GameRecord<Move = unknown, Own = unknown> {
  readonly goal: string;
  readonly start: string;
  readonly deal: Deal;
  /** The shortest known list of moves from the start to the goal. At first it is the scramble, played backward. */
  readonly solution: readonly Move[] | null;
  /** The moves that hints are leading along, from the start to the goal. It begins with moves that the player made. */
  readonly plan: readonly Move[] | null;
  readonly par: number | null;
  /** Whether no way is shorter than par. */
  readonly isParProven?: boolean;
  readonly moves: readonly Move[];
  /** How many of the last `moves` are undone, and wait for Redo. */
  readonly undone: number;
  readonly playedMs: number;
  /** Whether the game counts as hinted. That may be due to an earlier game on the same scramble. */
  readonly hinted: boolean;
  /** Whether this game, or an earlier try that led to it by Try again, has had a result. */
  readonly counted: boolean;
  readonly result?: GameResult;
  /** When the game was dealt, when its clock started and when its last move was made, by `Clock.date`. */
  readonly dealtAt?: number;
  readonly begunAt?: number;
  readonly playedAt?: number;
  /** The time on the clock at each move, in a mode that times each move. */
  readonly stamps?: readonly number[];
  /** Where the game was played. */
  readonly address?: string;
  readonly previous?: PreviousGame;
  /** A feature's own state. The core copies it to another try, but never looks inside. */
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

/** A new game on the same scramble. It keeps what is known, such as par and whether there were hints. */
export function anotherTry<Move>(record: GameRecord<Move>): GameRecord<Move> {
  const { goal, start, deal, solution, par, isParProven, hinted, counted, dealtAt, own } = record;
  return { ...newRecord(goal, start, deal, solution), par, isParProven, hinted, counted, dealtAt, own };
}

/** A record in which `moves` are all undone, so that a playback can redo them one by one. */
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

/** An id that all tries of one scramble share, on any device. Games of the first release have no `dealtAt`. */
export function scrambleId({ dealtAt, start }: GameRecord): string {
  return `${dealtAt ?? start}`;
}

/** Whether `later` is the same game, played as far or further. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return dealOf(later) === dealOf(earlier) && startsWith(later.moves, earlier.moves);
}

export function startsWith<Move>(moves: readonly Move[], first: readonly Move[]): boolean {
  return first.every((move, index) => move === moves[index]);
}

/** Makes a test for whether a record is new. It is not if a known game is the same, or the same played further. */
export function isNewAmong(known: readonly GameRecord[]): (record: GameRecord) => boolean {
  const byDeal = new Map<string, GameRecord[]>();
  for (const record of known) {
    const sameDeal = byDeal.get(dealOf(record)) ?? [];
    sameDeal.push(record);
    byDeal.set(dealOf(record), sameDeal);
  }
  return (record) => !byDeal.get(dealOf(record))?.some((other) => startsWith(other.moves, record.moves));
}

function dealOf({ goal, start, dealtAt }: GameRecord): string {
  return `${dealtAt} ${start} ${goal}`;
}

/** True for an empty slot, and for a game that was saved only for what is known of its scramble, such as par. */
export function isUnplayed(record: GameRecord | undefined): boolean {
  return !record || (record.moves.length === 0 && !record.counted);
}

/** True for an empty slot, and for free play without a move. */
export function hasNothingToLose(record: GameRecord | undefined): boolean {
  return !record || (record.deal === 'free' && record.moves.length === 0);
}
