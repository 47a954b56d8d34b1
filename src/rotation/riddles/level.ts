import { challenged } from '../../common/challenge.ts';
import { leastSolved, SERIES_MODE } from '../../common/series.ts';
import type { Level, LevelReader } from '../../core/level.ts';
import type { Mode } from '../../core/mode.ts';
import { newRecord } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import type { Fields } from '../../reader/link.ts';
import { nameIn } from '../board/addresses.ts';
import { ROTATION_CODES } from '../board/rules.ts';
import { dailyLevel } from '../daily/wins.ts';
import { ENDLESS_ADDRESS, MESSAGE_FIELD, messageIn, ownAddress, riddleIn } from './address.ts';
import { prepareEndless, slotIdOf } from './endless.ts';
import { linkedRiddle, proveLink } from './linked.ts';
import { dailyOf, type RiddleSource, riddleReferee } from './referee.ts';
import { numberedRiddle, RIDDLE_SERIES, readRiddle, riddleFrom } from './riddle.ts';
import { currentEndless, SAVED_RIDDLE_GAMES } from './saved.ts';

type RiddleLevel = Level<Pattern, Move>;

/** Each move of a replay has a caption, which takes time to read. */
const RIDDLE_MODE: Mode = { ...SERIES_MODE, replayMs: 2000 };

const LOST_MESSAGE =
  'The message in this link is damaged, so the riddle opens without it. Ask for the link again.';

/** An endless riddle may have to be made first, and a linked one has to be proven. */
export async function loadRiddles(fields: Fields, services: Services): Promise<LevelReader<Pattern, Move>> {
  if (riddleIn(fields) === 'endless') await prepareEndless(services);
  if (riddleIn(fields) === 'own') await proveLink(fields, services.clock);
  return riddleLevel;
}

function riddleLevel(fields: Fields, services: Services): RiddleLevel | undefined {
  const text = riddleIn(fields);
  if (text === 'endless') return endlessLevel(services);
  const level = text === 'own' ? ownLevel(fields, services) : fixedLevel(text, services);
  return level && challenged(level, fields, ROTATION_CODES);
}

/** A numbered riddle, or that of a day. If the address names neither, it is the first that is not solved. */
function fixedLevel(text: string, services: Services): RiddleLevel {
  const riddle = text
    ? readRiddle(text, services.clock.date())
    : numberedRiddle(leastSolved(RIDDLE_SERIES.readAwards(services.saves)));
  const id = `${riddle.number ?? riddle.date}`;
  const address = `riddle=${id}`;
  const daily = dailyOf(riddle);
  return {
    ...levelOf({ riddle, slotId: id }, services),
    address,
    title: `Riddle ${id}`,
    ...(daily && dailyLevel(daily, services)),
    isLink: daily !== undefined,
    linkTo: () => address,
  };
}

/** Without a proof there is no level here, and so the link opens as an ordinary puzzle. */
function ownLevel(fields: Fields, services: Services): RiddleLevel | undefined {
  const riddle = linkedRiddle(fields);
  if (!riddle) return undefined;
  const name = nameIn(fields);
  const boards = { start: writeBoard(riddle.start), goal: writeBoard(riddle.goal) };
  const message = messageIn(fields);
  const address = ownAddress(boards, name, message);
  const hasLostMessage = message === undefined && fields.has(MESSAGE_FIELD);
  return {
    ...levelOf({ riddle: { ...riddle, name, message }, slotId: ownAddress(boards) }, services),
    address,
    title: name ?? 'Shared riddle',
    warning: hasLostMessage ? LOST_MESSAGE : undefined,
    isLink: true,
    linkTo: () => address,
  };
}

/** Its link holds the boards, so that a later release may make other riddles. */
function endlessLevel(services: Services): RiddleLevel | undefined {
  const { saves } = services;
  const saved = currentEndless(saves);
  if (!saved) return undefined;
  const { goal, solution, name, idea, level } = saved;
  const riddle = { ...riddleFrom({ goal: readBoard(goal), solution }), name, idea };
  return {
    ...levelOf({ riddle, slotId: slotIdOf(saved), isEndless: true }, services),
    address: ENDLESS_ADDRESS,
    title: `Endless riddle, level ${level}`,
    // There is no coming back to it on another day, so help never lapses.
    mode: { ...RIDDLE_MODE, hintedBy: 'a hint' },
    isLink: false,
    linkTo: (record) => ownAddress(record),
    isOutdated() {
      const current = currentEndless(saves);
      return current?.goal !== goal || current.solution.join() !== solution.join();
    },
  };
}

/** What the levels of all riddles have in common. */
function levelOf(
  source: RiddleSource,
  services: Services,
): Omit<RiddleLevel, 'address' | 'title' | 'isLink'> {
  const { start, goal, solution } = source.riddle;
  return {
    tab: 'riddles',
    mode: RIDDLE_MODE,
    showsAddress: true,
    slot: { kind: SAVED_RIDDLE_GAMES, id: source.slotId },
    fresh: { ...newRecord(writeBoard(goal), writeBoard(start), 'given', solution), par: solution.length },
    scramble: () => undefined,
    referee: (session) => riddleReferee(source, session, services),
  };
}
