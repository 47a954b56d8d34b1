import type { Level } from '../../core/level.ts';
import { type Mode, REPLAY } from '../../core/mode.ts';
import { type GameRecord, newRecord } from '../../core/record.ts';
import type { RulesReader } from '../../core/rules.ts';
import type { Clock, Services } from '../../core/services.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import type { Move } from '../../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../../model/rotation/pattern.ts';
import type { Fields } from '../../reader/link.ts';
import { rotationRules } from '../board/rules.ts';
import { freePlay } from '../patterns/level.ts';
import { lastRace, rememberEntry } from './choices.ts';
import { type Race, type RaceEvent, raceAddress, raceId, raceName, readRace } from './race.ts';
import { type RaceDetails, raceHooks } from './referee.ts';
import { recordOfSolve } from './replay.ts';
import { RaceResults } from './results.ts';
import { SAVED_RACE_GAMES } from './saved.ts';
import { isAllowed, raceScramble } from './scramble.ts';
import { readSolveText, solveAddress } from './solve-link.ts';
import { isRunning, resumeClock } from './timing.ts';

export type { RaceDetails };

type RaceLevel = Level<Pattern, Move, RaceDetails>;

const TIMED: Mode = {
  moves: 'any',
  hasUndo: false,
  hasHints: false,
  ending: 'goal',
  hidesBoard: false,
  clock: 'stamps',
  par: 'none',
  keepsGames: false,
};

const MODES: Readonly<Record<RaceEvent, Mode>> = {
  normal: TIMED,
  fewest: { ...TIMED, hasUndo: true, ending: 'done', par: 'at the end' },
  blind: { ...TIMED, ending: 'done', hidesBoard: true },
  'no-regrip': TIMED,
};

/** A race, or the replay of a solve that came in a link. Without a size, it is the race last opened. */
export function raceLevel(fields: Fields, services: Services): RaceLevel {
  const [size, event, solveText] = ['race', 'event', 'solve'].map((name) => fields.get(name));
  const last = lastRace(services.saves);
  const race = size ? readRace(size, event) : readRace(`${last.columns}x${last.rows}`, event ?? last.event);
  const level = placeToRace(race, services);
  if (solveText === undefined) {
    rememberEntry(services.saves, race);
    return level;
  }
  const solve = readSolveText(race, solveText);
  const [address, fresh] = [solveAddress(solve), recordOfSolve(solve) ?? level.fresh];
  return { ...level, address, fresh, mode: REPLAY, isLink: true, slot: undefined, scramble: () => undefined };
}

/** A scramble that has been seen before, for another try that does not count. */
export function practiceOf({ goal, start }: GameRecord<Move>, clock: Clock): GameRecord<Move> {
  return { ...newRecord<Move>(goal, start, start === goal ? 'free' : 'given'), playedAt: clock.date() };
}

function placeToRace(race: Race, services: Services): RaceLevel {
  const { clock, random } = services;
  const fresh = freePlay(numberedPattern(race));
  const results = new RaceResults(race, services);
  let isFirstGame = true;
  return {
    address: raceAddress(race),
    title: `Race ${raceName(race)}`,
    mode: MODES[race.event],
    isLink: false,
    showsAddress: true,
    slot: { kind: SAVED_RACE_GAMES, id: raceId(race) },
    fresh,
    readRules: rulesOf(race),
    scramble: () => ({
      ...newRecord<Move>(fresh.goal, writeBoard(raceScramble(race, random)), 'full'),
      playedAt: clock.date(),
    }),
    // A link to the scramble would show a blind solver their board.
    linkTo: () => raceAddress(race),
    hooks(session, update) {
      // Only once, or two tabs whose clocks differ would correct each other without end.
      if (isFirstGame && isRunning(race, session.record)) resumeClock(session, clock);
      isFirstGame = false;
      return raceHooks(results, session, services, update);
    },
  };
}

function rulesOf(race: Race): RulesReader<Pattern, Move> {
  return (boards) => {
    const rules = rotationRules(boards);
    return {
      ...rules,
      after: (board, move) => (isAllowed(race, board, move) ? rules.after(board, move) : undefined),
    };
  };
}
