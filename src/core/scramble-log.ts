import fnv1a from '@sindresorhus/fnv1a';
import * as v from 'valibot';
import { calendarDate, LAST_DATE } from '../model/calendar.ts';
import { type SaveKind, type Saves, type SavesReader, WHOLE_NUMBER } from '../storage/saves.ts';
import { type GameRecord, scrambleId } from './record.ts';
import type { RulesReader } from './rules.ts';
import type { Services } from './services.ts';
import { mapInSlices } from './slices.ts';

// The log of scrambles remembers which have been hinted, watched or won, at whichever address that happened.

const LONGEST_LOG = 1000;
const LOG_ID = 'latest';

const SCORE = v.object({
  isSolved: v.boolean(),
  moves: WHOLE_NUMBER,
  hinted: v.boolean(),
  isRepeat: v.optional(v.boolean()),
  /** Only a game against the clock has a time that can be compared. */
  ms: v.optional(WHOLE_NUMBER),
});

const FACTS = v.object({
  /** The date of the latest hint, or of the latest look at somebody else's solution. */
  hintedOn: v.optional(v.pipe(v.string(), v.isoDate())),
  /** Whether a game on it has been finished, given up or watched. */
  isSeen: v.optional(v.boolean()),
  /** Whether the player made it themselves, and sent it to somebody. */
  isMadeHere: v.optional(v.boolean()),
  /** The player's best result. One with hints never replaces one without. */
  best: v.optional(SCORE),
});

export type Score = v.InferOutput<typeof SCORE>;
export type ScrambleFacts = v.InferOutput<typeof FACTS>;
type Entry = [key: string, facts: ScrambleFacts];
type Log = Record<string, ScrambleFacts>;

/** The latest scrambles by their keys, oldest first. */
export const SAVED_SCRAMBLE_LOG: SaveKind<Log> = {
  name: 'scramble-log',
  noun: 'list of scrambles',
  schema: v.record(v.string(), FACTS),
  merge: (here, other) => withFacts(other, Object.entries(here)),
};

/** Earlier releases listed "hinted" or "counted" with the time of the deal, for the player's own scrambles. */
export const SAVED_EARLIER_LOG: SaveKind<string[]> = {
  name: 'scrambles',
  noun: 'list of scrambles',
  schema: v.array(v.string()),
};

/** A scramble is its start and its goal. They are hashed, since a large board is thousands of characters long. */
export function scrambleKey({ start, goal }: Pick<GameRecord, 'start' | 'goal'>): string {
  return fnv1a(`${start} ${goal}`, { size: 64 }).toString(36);
}

export function hasScrambleLog(saves: SavesReader): boolean {
  return saves.read(SAVED_SCRAMBLE_LOG, LOG_ID) !== undefined;
}

export function factsOf(saves: SavesReader, key: string): ScrambleFacts {
  return saves.read(SAVED_SCRAMBLE_LOG, LOG_ID)?.[key] ?? {};
}

/** Adds to what is known of some scrambles, and returns true if any of it was news. */
export function noteFacts(saves: Saves, ...entries: Entry[]): boolean {
  const log = saves.read(SAVED_SCRAMBLE_LOG, LOG_ID) ?? {};
  const news = entries.filter(([key, facts]) => {
    const known = log[key] ?? {};
    return JSON.stringify(merged(known, facts)) !== JSON.stringify(merged(known, {}));
  });
  if (news.length > 0) saves.write(SAVED_SCRAMBLE_LOG, LOG_ID, withFacts(log, news));
  return news.length > 0;
}

export function forgetScramble(saves: Saves, key: string): void {
  const { [key]: forgotten, ...others } = saves.read(SAVED_SCRAMBLE_LOG, LOG_ID) ?? {};
  if (forgotten) saves.write(SAVED_SCRAMBLE_LOG, LOG_ID, others);
}

/** The player's result in a game, if it has ended. */
export function factsOfResult({ result, stamps }: GameRecord): ScrambleFacts {
  if (!result) return {};
  const { isSolved, moves, hinted, isRepeat, ms } = result;
  return { isSeen: true, best: { isSolved, moves, hinted, isRepeat, ms: stamps && ms } };
}

/**
 * What a saved game of ordinary play says about its scramble. The game may be older than the log, or come from a
 * backup.
 */
export function factsInRecord(saves: SavesReader, key: string, record: GameRecord): ScrambleFacts {
  const isInEarlierLog =
    record.deal === 'full' && saves.read(SAVED_EARLIER_LOG, LOG_ID)?.includes(`hinted ${scrambleId(record)}`);
  const hintedOn = record.hinted || isInEarlierLog ? calendarDate(record.playedAt ?? 0) : undefined;
  return { ...factsOfResult(record), hintedOn: factsOf(saves, key).hintedOn ?? hintedOn };
}

/** Adds what some games of ordinary play say about their scrambles to the log, as `noteFacts` does. */
export async function logGames(
  { saves, clock }: Services,
  readRules: RulesReader<unknown, unknown>,
  records: readonly GameRecord[],
): Promise<boolean> {
  const latest = records
    .filter(({ playedAt = 0 }) => playedAt <= LAST_DATE)
    .toSorted((a, b) => (a.playedAt ?? 0) - (b.playedAt ?? 0))
    .slice(-LONGEST_LOG);
  const entriesOf = (record: GameRecord): Entry[] => {
    const key = scrambleKey(record);
    return readRules(record).isScramble ? [[key, factsInRecord(saves, key, record)]] : [];
  };
  return noteFacts(saves, ...(await mapInSlices(latest, entriesOf, clock)).flat());
}

function withFacts(log: Log, entries: readonly Entry[]): Log {
  const all = new Map(Object.entries(log));
  for (const [key, facts] of entries) {
    const known = all.get(key) ?? {};
    // This moves it to the end, among the latest.
    all.delete(key);
    all.set(key, merged(known, facts));
  }
  return Object.fromEntries([...all].slice(-LONGEST_LOG));
}

function merged(known: ScrambleFacts, other: ScrambleFacts): ScrambleFacts {
  return {
    hintedOn: (other.hintedOn ?? '') > (known.hintedOn ?? '') ? other.hintedOn : known.hintedOn,
    isSeen: known.isSeen || other.isSeen,
    isMadeHere: known.isMadeHere || other.isMadeHere,
    best: other.best && (!known.best || isBetter(other.best, known.best)) ? other.best : known.best,
  };
}

function isBetter(score: Score, than: Score): boolean {
  if (score.hinted !== than.hinted) return than.hinted;
  if (score.isSolved !== than.isSolved) return score.isSolved;
  return score.moves < than.moves;
}
