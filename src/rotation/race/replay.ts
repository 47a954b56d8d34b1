import { type GameRecord, newRecord, replayOf } from '../../core/record.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { codeOf, type Move, moveOfCode } from '../../model/rotation/move.ts';
import { countInPlace, numberedPattern, Pattern } from '../../model/rotation/pattern.ts';
import type { Race } from './race.ts';
import { heldIn, packRecording, unpackRecording } from './recording.ts';
import { heldOf, type RaceRecord } from './saved.ts';
import type { Solve } from './solve.ts';
import { boardOf, tilesOf } from './tiles.ts';

interface TimedMove {
  readonly move: Move;
  /** The milliseconds on the clock when it was made. */
  readonly at: number;
}

/** A solve's board and moves, as a game plays them. */
export interface Replay {
  readonly scramble: Pattern;
  readonly moves: readonly TimedMove[];
  /** In no-regrip, the home of the held dot. */
  readonly held?: number;
}

/** Makes the record of a game that has ended. Its times may be as input events give them, with fractions. */
export function recordSolve(
  race: Race,
  { scramble, moves }: Replay,
  { date, ms, dnf }: Pick<Solve, 'date' | 'ms' | 'dnf'>,
): Solve {
  // The time stamps of two input devices can arrive out of order.
  let latest = 0;
  const times = moves.map(({ at }) => {
    latest = Math.max(latest, Math.floor(at));
    return latest;
  });
  const total = Math.max(latest, Math.floor(ms));
  const codes = moves.map(({ move }) => codeOf(move));
  return {
    race,
    date: Math.floor(date),
    ms: total,
    moves: moves.length,
    memoMs: race.event === 'blind' ? (times[0] ?? total) : 0,
    dnf,
    recording: packRecording({ tiles: tilesOf(scramble), codes, times }),
  };
}

/** Undefined for a solve that has no recording. */
export function movesOfSolve({ race, recording }: Solve): Replay | undefined {
  const unpacked = recording === undefined ? undefined : unpackRecording(race, recording);
  if (!unpacked) return undefined;
  const { tiles, codes, times } = unpacked;
  return {
    scramble: boardOf(race, tiles),
    moves: codes.map((code, index) => ({ move: moveOfCode(code), at: times[index] })),
    held: race.event === 'no-regrip' ? heldIn(race, unpacked) : undefined,
  };
}

export interface SolveProgress {
  readonly at: number;
  readonly inPlace: number;
}

/** Dots in place against time. Entry n is the board after n moves. */
export function dotsOverTime({ scramble, moves }: Replay): SolveProgress[] {
  const goal = numberedPattern(scramble);
  const board = new Pattern(scramble);
  const progress = [{ at: 0, inPlace: countInPlace(board, goal) }];
  for (const { move, at } of moves) {
    board.move(move);
    progress.push({ at, inPlace: countInPlace(board, goal) });
  }
  return progress;
}

export interface Pause {
  /** How many moves had been made when it began. */
  readonly movesMade: number;
  readonly at: number;
  readonly ms: number;
}

/** The longest waits between two moves, longest first. Memorising is not a pause. */
export function longestPauses({ moves }: Replay, count: number): Pause[] {
  return moves
    .slice(0, -1)
    .map(({ at }, index) => ({ movesMade: index + 1, at, ms: moves[index + 1].at - at }))
    .filter(({ ms }) => ms > 0)
    .sort((first, second) => second.ms - first.ms)
    .slice(0, count);
}

// A solve is played, and played back, as a game record whose stamps are the times on the clock.

function replayIn({ start, moves, stamps = [] }: GameRecord<Move>): Replay {
  return {
    scramble: readBoard(start),
    moves: moves.map((move, index) => ({ move, at: stamps[index] ?? 0 })),
  };
}

/** A game without a result is a DNF at `ms`. Moves that were undone are no part of it. */
export function solveOfRecord(race: Race, record: GameRecord<Move>, date: number, ms: number): Solve {
  const moves = record.moves.slice(0, record.result?.moves ?? record.moves.length - record.undone);
  const solve = recordSolve(race, replayIn({ ...record, moves }), {
    date,
    ms,
    dnf: !record.result?.isSolved,
  });
  return record.result?.hinted ? { ...solve, isSeen: true } : solve;
}

/** A record that waits at the scramble. Undefined for a solve that has no recording. */
export function recordOfSolve(solve: Solve): GameRecord<Move> | undefined {
  const replay = movesOfSolve(solve);
  if (!replay) return undefined;
  const boards = { goal: writeBoard(numberedPattern(solve.race)), start: writeBoard(replay.scramble) };
  const moves = replay.moves.map(({ move }) => move);
  return {
    ...replayOf(boards, moves),
    stamps: replay.moves.map(({ at }) => at),
    begunAt: solve.date,
    own: { isPractice: true, held: replay.held },
    result: { isSolved: !solve.dnf, moves: moves.length, ms: solve.ms, hinted: solve.isSeen === true },
  };
}

/** The scramble of a solve's record, for a try that does not count. */
export function practiceOf(record: GameRecord): RaceRecord {
  const { goal, start } = record;
  return {
    ...newRecord(goal, start, start === goal ? 'free' : 'given'),
    own: { isPractice: true, held: heldOf(record) },
  };
}
