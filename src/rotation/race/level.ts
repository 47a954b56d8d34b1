import type { Level } from '../../core/level.ts';
import { type Mode, REPLAY } from '../../core/mode.ts';
import { newRecord } from '../../core/record.ts';
import type { RulesReader } from '../../core/rules.ts';
import type { Services } from '../../core/services.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import type { Move } from '../../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../../model/rotation/pattern.ts';
import type { Fields } from '../../reader/link.ts';
import { freePlay, rotationRules } from '../board/rules.ts';
import { lastRace, rememberRace } from './choices.ts';
import { type Race, type RaceEvent, raceAddress, raceId, raceName, readRace } from './race.ts';
import { RaceReferee } from './referee.ts';
import { recordOfSolve } from './replay.ts';
import { type RaceRecord, SAVED_RACE_GAMES } from './saved.ts';
import { isAllowed, raceScramble } from './scramble.ts';
import { SolveBook } from './solve-book.ts';
import { readSolveText, solveAddress } from './solve-link.ts';

type RaceLevel = Level<Pattern, Move>;

const TIMED: Mode = {
  moves: 'any',
  hasUndo: false,
  hasHints: false,
  ending: 'goal',
  hidesBoard: false,
  clock: 'from the first move',
  par: 'none',
  keepsGames: false,
};

const MODES: Readonly<Record<RaceEvent, Mode>> = {
  normal: TIMED,
  fewest: { ...TIMED, hasUndo: true, ending: 'done', par: 'at the end' },
  blind: { ...TIMED, ending: 'done', hidesBoard: true, clock: 'from the deal' },
  'no-regrip': TIMED,
};

/** A race, or the replay of a solve that came in a link. Without a size, it is the race last opened. */
export function raceLevel(fields: Fields, services: Services): RaceLevel {
  const [size, event, solveText] = ['race', 'event', 'solve'].map((name) => fields.get(name));
  const last = lastRace(services.saves);
  const race = size ? readRace(size, event) : readRace(`${last.columns}x${last.rows}`, event ?? last.event);
  const level = placeToRace(race, services);
  if (solveText === undefined) return { ...level, entered: () => rememberRace(services.saves, race) };
  const solve = readSolveText(race, solveText);
  const [address, fresh] = [solveAddress(solve), recordOfSolve(solve) ?? level.fresh];
  return { ...level, address, fresh, mode: REPLAY, isLink: true, slot: undefined, scramble: () => undefined };
}

function placeToRace(race: Race, services: Services): RaceLevel {
  const fresh = freePlay(numberedPattern(race));
  const book = new SolveBook(race, services);
  return {
    address: raceAddress(race),
    title: `Race ${raceName(race)}`,
    way: 'race',
    mode: MODES[race.event],
    isLink: false,
    showsAddress: true,
    slot: { kind: SAVED_RACE_GAMES, id: raceId(race) },
    fresh,
    readRules: rulesOf(race),
    scramble: (): RaceRecord => ({
      ...newRecord(fresh.goal, writeBoard(raceScramble(race, services.random)), 'full'),
      own: { isPractice: false },
    }),
    // A link to the scramble would show a blind solver their board.
    linkTo: () => raceAddress(race),
    referee: (game) => new RaceReferee(book, game, services),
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
