import { readBoard, writeBoard } from '../../../../model/rotation/board-text.ts';
import type { Move } from '../../../../model/rotation/move.ts';
import { numberedPattern } from '../../../../model/rotation/pattern.ts';
import { type GameRecord, replayOf } from '../../../record.ts';
import type { Race } from '../race.ts';
import { movesOfSolve, type Replay, recordSolve } from './replay.ts';
import type { Solve } from './solve.ts';

// A solve is played, and played back, as a game record whose stamps are the times on the clock.

export function replayIn({ start, moves, stamps = [] }: GameRecord<Move>): Replay {
  return {
    scramble: readBoard(start),
    moves: moves.map((move, index) => ({ move, at: stamps[index] ?? 0 })),
  };
}

/** A game without a result is a DNF at `ms`. Moves that were undone are no part of it. */
export function solveOfRecord(race: Race, record: GameRecord<Move>, date: number, ms: number): Solve {
  const moves = record.moves.slice(0, record.result?.moves ?? record.moves.length - record.undone);
  return recordSolve(race, replayIn({ ...record, moves }), { date, ms, dnf: !record.result?.isSolved });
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
    dealtAt: solve.date,
    result: { isSolved: !solve.dnf, moves: moves.length, ms: solve.ms, hinted: false },
  };
}
