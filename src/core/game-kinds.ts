import * as v from 'valibot';
import { LAST_DATE } from '../model/calendar.ts';
import { type SaveKind, WHOLE_NUMBER } from '../storage/saves.ts';
import { DEALS, type GameRecord } from './record.ts';
import { boardAfter, type RulesReader, reachesGoal } from './rules.ts';

/** A game that has lost its slot to another, and is now listed in Recent games. */
export interface RecentGame<Move = unknown> {
  readonly address: string;
  readonly title: string;
  readonly record: GameRecord<Move>;
}

export type RecentEntry = readonly [id: string, game: RecentGame];
export type SlotEntry = readonly [id: string, record: GameRecord];

/** How one puzzle's games are saved. An open game is in its level's slot, and a recent one has lost that slot. */
export interface GameKinds<Move> {
  readonly open: SaveKind<GameRecord<Move>>;
  readonly recent: SaveKind<RecentGame<Move>>;
}

/** A saved record is accepted only after it has been replayed through the rules. Features may add `featureFields` to it. */
export function gameKinds<Board, Move>(
  name: string,
  move: v.GenericSchema<unknown, Move>,
  readRules: RulesReader<Board, Move>,
  featureFields: v.ObjectEntries = {},
): GameKinds<Move> {
  const record = v.pipe(
    recordSchema(move, featureFields),
    v.check((saved) => isPlayable(saved, readRules)),
    v.transform((saved) => withResult(saved, readRules)),
  );
  const recent: SaveKind<RecentGame<Move>> = {
    name: `recent-${name}`,
    noun: 'game',
    schema: v.object({ address: v.string(), title: v.string(), record }),
    isValid: (game) => hasRealDates(game.record),
  };
  return { open: { name, noun: 'game', schema: record, after: recent, isValid: hasRealDates }, recent };
}

function recordSchema<Move>(
  move: v.GenericSchema<unknown, Move>,
  featureFields: v.ObjectEntries,
): v.GenericSchema<unknown, GameRecord<Move>> {
  const moves = v.array(move);
  const maybeNumber = v.optional(WHOLE_NUMBER);
  return v.object({
    goal: v.string(),
    start: v.string(),
    deal: v.picklist(DEALS),
    solution: v.nullable(moves),
    plan: v.nullable(moves),
    par: v.nullable(WHOLE_NUMBER),
    isParProven: v.optional(v.boolean()),
    moves,
    undone: WHOLE_NUMBER,
    playedMs: WHOLE_NUMBER,
    hinted: v.boolean(),
    counted: v.boolean(),
    result: v.optional(
      v.object({
        isSolved: v.boolean(),
        moves: WHOLE_NUMBER,
        ms: WHOLE_NUMBER,
        hinted: v.boolean(),
        isRepeat: v.optional(v.boolean()),
        bestBefore: maybeNumber,
      }),
    ),
    dealtAt: maybeNumber,
    begunAt: maybeNumber,
    playedAt: maybeNumber,
    stamps: v.optional(v.array(WHOLE_NUMBER)),
    address: v.optional(v.string()),
    previous: v.optional(v.object({ address: v.string(), recent: v.optional(v.string()) })),
    ...featureFields,
  });
}

function hasRealDates({ dealtAt = 0, begunAt = 0, playedAt = 0 }: GameRecord): boolean {
  return Math.max(dealtAt, begunAt, playedAt) <= LAST_DATE;
}

function isPlayable<Board, Move>(record: GameRecord<Move>, readRules: RulesReader<Board, Move>): boolean {
  const rules = readRules(record);
  return (
    record.undone <= record.moves.length &&
    (record.deal === 'free') === rules.isGoal(rules.start) &&
    boardAfter(rules, record.moves) !== undefined &&
    [record.solution, record.plan].every((way) => way === null || reachesGoal(rules, way))
  );
}

/** The first release did not save a win's result, so it is worked out from the rest of the record. */
function withResult<Board, Move>(
  record: GameRecord<Move>,
  readRules: RulesReader<Board, Move>,
): GameRecord<Move> {
  const { result, counted, moves, playedMs, hinted } = record;
  if (result || !counted || !reachesGoal(readRules(record), moves)) return record;
  return { ...record, result: { isSolved: true, moves: moves.length, ms: playedMs, hinted } };
}
