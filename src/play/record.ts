import * as v from 'valibot';
import { isMove, type Move } from '../model/rotation/move.ts';
import { type PuzzleReader, replay, solves } from './puzzle.ts';
import type { Shelf } from './saves.ts';

/** Where a start came from: free play on the goal, a scramble of either depth, or a link or line-up. */
const DEALS = ['free', 'gentle', 'full', 'given'] as const;
export type Deal = (typeof DEALS)[number];

/** A whole game. Undo, saves and backups all use this one form, and a link is its start and goal. */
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
  /** This and `counted` stand outside the history: Undo changes neither. */
  readonly hinted: boolean;
  /** Whether the win has gone into the results. */
  readonly counted: boolean;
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

/** Whether the player would miss this game: they have moved in it, and it is not won. */
export function isInProgress<Board, Move>(
  record: GameRecord<Move>,
  readPuzzle: PuzzleReader<Board, Move>,
): boolean {
  const { deal, moves, undone } = record;
  return deal !== 'free' && moves.length > 0 && (undone > 0 || !solves(readPuzzle(record), moves));
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const rotationMove = v.custom<Move>((move) => typeof move === 'string' && isMove(move));

/** Games of one kind. A record is believed only once it has been replayed through the rules. */
export function gameShelf<Board, Move>(
  name: string,
  move: v.GenericSchema<unknown, Move>,
  readPuzzle: PuzzleReader<Board, Move>,
): Shelf<GameRecord<Move>> {
  const moves = v.array(move);
  return {
    name,
    holds: 'game',
    schema: v.object({
      goal: v.string(),
      start: v.string(),
      deal: v.picklist(DEALS),
      solution: v.nullable(moves),
      plan: v.nullable(moves),
      par: v.nullable(count),
      moves,
      undone: count,
      playedMs: count,
      hinted: v.boolean(),
      counted: v.boolean(),
    }),
    isSound(record) {
      const puzzle = readPuzzle(record);
      return (
        record.undone <= record.moves.length &&
        (record.deal === 'free') === puzzle.isGoal(puzzle.start) &&
        replay(puzzle, record.moves) !== undefined &&
        [record.solution, record.plan].every((way) => way === null || solves(puzzle, way))
      );
    },
    // A game in progress here wins over another that is restored.
    merge(here, restored) {
      if (here.start === restored.start) return mergeSameGame(here, restored);
      return isInProgress(here, readPuzzle) ? here : restored;
    },
  };
}

function mergeSameGame<Move>(here: GameRecord<Move>, restored: GameRecord<Move>): GameRecord<Move> {
  const isBehind = here.moves.every((move, index) => move === restored.moves[index]);
  return {
    ...(isBehind ? restored : here),
    hinted: here.hinted || restored.hinted,
    counted: here.counted || restored.counted,
  };
}
