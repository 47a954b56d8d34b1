import { lostScoreWarning } from '../../common/challenge.ts';
import type { Level } from '../../core/level.ts';
import { type Mode, ORDINARY, REPLAY } from '../../core/mode.ts';
import { type GameRecord, newRecord } from '../../core/record.ts';
import type { RulesReader } from '../../core/rules.ts';
import { factsOf, noteFacts, scrambleKey } from '../../core/scramble-log.ts';
import type { Services } from '../../core/services.ts';
import { attempt } from '../../model/input-error.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import type { Move } from '../../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../../model/rotation/pattern.ts';
import { CHALLENGE_FIELD, type Fields, fieldsOf } from '../../reader/link.ts';
import { freePlay, rotationRules } from '../board/rules.ts';
import { lastRace, rememberRace } from './choices.ts';
import {
  practiceAddress,
  type Race,
  type RaceEvent,
  raceAddress,
  raceId,
  raceName,
  readRace,
} from './race.ts';
import { RaceReferee } from './referee.ts';
import { practiceOf, recordOfSolve, solveOfRecord } from './replay.ts';
import { firstResultIn, heldOf, type RaceRecord, SAVED_RACE_GAMES } from './saved.ts';
import { isAllowed, raceScramble } from './scramble.ts';
import { type Solve, solveId } from './solve.ts';
import { SolveBook } from './solve-book.ts';
import { readScramble, readSolveText, rivalAddress, solveAddress, writeSolveText } from './solve-link.ts';

type RaceLevel = Level<Pattern, Move>;

const TIMED: Mode = {
  ...ORDINARY,
  hasUndo: false,
  hasHints: false,
  hintedBy: 'any sight',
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

/** A race, its practice, a race against a friend's solve, or a replay. Without a size, it is the race last opened. */
export function raceLevel(fields: Fields, services: Services): RaceLevel {
  const size = fields.get('race');
  const event = fields.get('event');
  const solveText = fields.get('solve');
  const rivalText = fields.get(CHALLENGE_FIELD);
  const last = lastRace(services.saves);
  const race = size ? readRace(size, event) : readRace(`${last.columns}x${last.rows}`, event ?? last.event);
  if (rivalText !== undefined) return challengeLevel(race, rivalText, services);
  const level = baseLevel(race, services);
  if (fields.has('practice'))
    return {
      ...level,
      address: practiceAddress(race),
      slot: { kind: SAVED_RACE_GAMES, id: `${raceId(race)}/practice` },
      scramble: () => undefined,
    };
  if (solveText === undefined) return { ...level, entered: () => rememberRace(services.saves, race) };
  const solve = readSolveText(race, solveText);
  const address = solveAddress(solve);
  const fresh = recordOfSolve(solve) ?? level.fresh;
  return {
    ...level,
    address,
    fresh,
    mode: REPLAY,
    isLink: true,
    slot: undefined,
    scramble: () => undefined,
    entered() {
      // A replay shows its scramble before the first move, so a blind solver could memorise it.
      if (race.event === 'blind') noteFacts(services.saves, [scrambleKey(fresh), { isSeen: true }]);
    },
  };
}

/**
 * A race on a friend's scramble, in a slot of its own. If the link has lost their moves, the player races alone. If
 * it has lost the scramble too, the ordinary race opens.
 */
function challengeLevel(race: Race, text: string, services: Services): RaceLevel {
  const rival = attempt(() => readSolveText(race, text));
  const level = baseLevel(race, services, rival);
  const scramble = rival ? undefined : readScramble(race, text);
  const record = rival ? recordOfSolve(rival) : scramble && { ...level.fresh, start: writeBoard(scramble) };
  const warning = rival ? undefined : lostScoreWarning(false);
  if (!record) return { ...level, warning };
  const practice = practiceOf(record);
  const address = (rival && rivalAddress(rival)) ?? `${level.address}&${CHALLENGE_FIELD}=${text}`;
  const slot = { kind: SAVED_RACE_GAMES, id: `${raceId(race)}/${rival ? solveId(rival) : record.start}` };
  return {
    ...level,
    warning,
    address,
    slot,
    // Par tells whether the friend's moves can be beaten.
    mode: race.event === 'fewest' ? { ...level.mode, par: 'at once' } : level.mode,
    // A blind solver's clock starts when they first see the scramble.
    fresh: race.event === 'blind' ? { ...level.fresh, own: practice.own } : practice,
    scramble(): RaceRecord {
      const saved = services.saves.read(slot.kind, slot.id);
      const first = saved && (firstResultIn(saved) ?? resultAsText(race, saved));
      // A blind try waits for Start again, so that the first result can be sent in the meantime.
      const isWaiting = race.event === 'blind' && saved !== undefined && saved.deal !== 'free';
      return {
        ...(isWaiting ? level.fresh : practice),
        own: { isPractice: true, held: heldOf(practice), first },
      };
    },
    linkTo: () => address,
    successor() {
      // The log also has the result of a player who sent this scramble, and is now looking at the answer.
      const hasResult = factsOf(services.saves, scrambleKey(record)).best !== undefined;
      return hasResult ? raceLevel(fieldsOf('race'), services) : undefined;
    },
  };
}

function resultAsText(race: Race, record: GameRecord<Move>): string | undefined {
  const { result, begunAt = 0 } = record;
  return result && attempt(() => writeSolveText(solveOfRecord(race, record, begunAt, result.ms)));
}

function baseLevel(race: Race, services: Services, rival?: Solve): RaceLevel {
  const fresh = freePlay(numberedPattern(race));
  const book = new SolveBook(race, services);
  return {
    address: raceAddress(race),
    title: `Race ${raceName(race)}`,
    tab: 'race',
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
    referee: (session, update) => new RaceReferee(book, session, update, services, rival),
  };
}

function rulesOf(race: Race): RulesReader<Pattern, Move> {
  return (boards) => {
    const rules = rotationRules(boards);
    return {
      ...rules,
      after: (board, move) =>
        isAllowed(race, board, move, heldOf(boards)) ? rules.after(board, move) : undefined,
    };
  };
}
