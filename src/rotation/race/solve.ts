import * as v from 'valibot';
import { LARGEST_NUMBER } from '../../model/packed-numbers.ts';
import { DNF, type Measure } from '../../model/statistics.ts';
import { type Race, raceId, raceName, raceOfId } from './race.ts';
import { replayFault, unpackRecording } from './recording.ts';

/** What lists and averages need to know of a solve. All are whole numbers. */
export interface SolveSummary {
  /** When the clock started, in milliseconds since 1970. */
  readonly date: number;
  readonly ms: number;
  readonly moves: number;
  /** The time spent memorising a blind solve, and otherwise 0. */
  readonly memoMs: number;
  readonly dnf: boolean;
}

export interface Solve extends SolveSummary {
  readonly race: Race;
  /** The scramble and timed moves, packed. A solve that came by CSV has none. */
  readonly recording?: string;
  /** Whether the solver had played or watched the scramble before. Such a solve wins no comparison. */
  readonly isSeen?: boolean;
}

export const SOLVE_VERSION = 1;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LARGEST_NUMBER));

const SAVED_SOLVE = v.object({
  version: v.literal(SOLVE_VERSION),
  race: v.string(),
  date: whole,
  ms: whole,
  moves: whole,
  memoMs: whole,
  dnf: v.boolean(),
  recording: v.optional(v.string()),
});

export type SavedSolve = v.InferOutput<typeof SAVED_SOLVE>;

/** A solve as storage and backups hold it. */
export function saveSolve({ race, date, ms, moves, memoMs, dnf, recording }: Solve): SavedSolve {
  const saved = { version: SOLVE_VERSION, race: raceId(race), date, ms, moves, memoMs, dnf } as const;
  return recording === undefined ? saved : { ...saved, recording };
}

/** Undefined if the value is damaged, comes from a newer version, or does not stand up to a replay. */
export function loadSolve(data: unknown): Solve | undefined {
  const parsed = v.safeParse(SAVED_SOLVE, data);
  if (!parsed.success) return undefined;
  const { race: id, date, ms, moves, memoMs, dnf, recording } = parsed.output;
  const race = raceOfId(id);
  if (!race) return undefined;
  const solve = { race, date, ms, moves, memoMs, dnf };
  if (recording === undefined) return solve;
  const unpacked = unpackRecording(race, recording);
  if (unpacked?.codes.length !== moves || replayFault(race, unpacked, ms, dnf)) return undefined;
  return { ...solve, recording };
}

/** Within a race, two solves that began and ended in the same milliseconds are the same solve. */
export function solveId({ date, ms }: SolveSummary): string {
  return `${date}+${ms}`;
}

export function oldestFirst(first: SolveSummary, second: SolveSummary): number {
  return first.date - second.date || first.ms - second.ms;
}

/** Solves under the name of their race, the race with the most first. */
export function byRace(solves: readonly Solve[]): [name: string, solves: Solve[]][] {
  const groups = new Map<string, Solve[]>();
  for (const solve of solves) {
    const name = raceName(solve.race);
    const group = groups.get(name) ?? [];
    group.push(solve);
    groups.set(name, group);
  }
  return [...groups].sort(([, first], [, second]) => second.length - first.length);
}

/** What `Statistics` takes. */
export function scoreOf(
  { ms, moves, dnf }: Pick<SolveSummary, 'ms' | 'moves' | 'dnf'>,
  measure: Measure,
): number {
  if (dnf) return DNF;
  return measure === 'time' ? ms : moves;
}

/** Undefined where no time passed, as in a solve of one move. */
export function movesPerSecond({
  ms,
  moves,
  memoMs,
}: Pick<SolveSummary, 'ms' | 'moves' | 'memoMs'>): number | undefined {
  return ms > memoMs ? (1000 * moves) / (ms - memoMs) : undefined;
}

/** An id that two solves share if they are the same game, finished in two browser tabs or on two devices. */
export function attemptId(solve: Solve): string {
  const tiles =
    solve.recording === undefined ? undefined : unpackRecording(solve.race, solve.recording)?.tiles;
  return `${raceId(solve.race)}/${tiles ? `${solve.date}/${tiles}` : solveId(solve)}`;
}
