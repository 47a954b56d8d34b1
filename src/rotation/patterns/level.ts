import { challenged } from '../../common/challenge.ts';
import type { Feature, Level } from '../../core/level.ts';
import { ORDINARY } from '../../core/mode.ts';
import { newRecord } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { chosen, readSettings } from '../../core/settings.ts';
import type { Tab } from '../../core/tabs.ts';
import { InputError, quote } from '../../model/input-error.ts';
import { type PuzzleBoards, readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { BUILT_IN_PATTERNS } from '../../model/rotation/built-in-patterns.ts';
import { dailyPuzzle } from '../../model/rotation/daily.ts';
import { type Move, reversed } from '../../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../../model/rotation/pattern.ts';
import { checkMixable, scramble } from '../../model/rotation/scramble.ts';
import { type Fields, fieldsOf } from '../../reader/link.ts';
import { addressOfBoards, boardsIn, linkAddress, nameIn, readShape, writeShape } from '../board/addresses.ts';
import { freePlay, ROTATION_CODES, ROTATION_GAMES } from '../board/rules.ts';
import { dateIn } from '../daily/address.ts';
import { dailyLevel } from '../daily/wins.ts';
import { patternSlot, readCreation, titleOf } from '../make/saved.ts';
import { type GameSource, type PlaySnapshot, playReferee } from './referee.ts';
import { SAVED_AWARDS, SAVED_RESULTS } from './results.ts';
import { SCRAMBLE_DEPTH } from './settings.ts';

export const PATTERNS_TAB: Tab = {
  id: 'patterns',
  name: 'Patterns',
  firstAddress: `pattern=${BUILT_IN_PATTERNS[0].id}`,
};

/** Ordinary play, which takes every address that no other feature claims. */
export const PATTERNS: Feature<Pattern, Move> = {
  fields: ['pattern', 'numbered', 'daily', 'name', 'start', 'goal'],
  tab: PATTERNS_TAB,
  readLevel: playLevel,
  progress: { kinds: [SAVED_AWARDS, SAVED_RESULTS], names: ['black squares', 'stars', 'results'] },
};

/** What sets one level of ordinary play apart from the others. */
interface LevelSetup extends GameSource {
  readonly address: string;
  readonly title: string;
  readonly slot: string;
  readonly goal: Pattern;
  /** Only a link has one. */
  readonly start?: Pattern;
  /** The name that travels with a link from here. */
  readonly name?: string;
  readonly isOffMenu?: boolean;
  isOutdated?(): boolean;
}

/** A built-in pattern, the player's own, a numbered board, a daily or a link. */
export function playLevel(
  fields: Fields,
  services: Services,
  address: string,
): Level<Pattern, Move> | undefined {
  const setup = readSetup(address, fields, services);
  if (!setup) return undefined;
  const { goal, start, daily } = setup;
  const isDealt = start !== undefined && !start.equals(goal);
  const level: Level<Pattern, Move> = {
    address: setup.address,
    title: setup.title,
    tab: 'patterns',
    ...(daily && dailyLevel(daily, services)),
    mode: ORDINARY,
    isLink: start !== undefined,
    isOffMenu: setup.isOffMenu,
    showsAddress: start !== undefined,
    slot: { kind: ROTATION_GAMES.open, id: setup.slot },
    fresh: isDealt ? newRecord(writeBoard(goal), writeBoard(start), 'given') : freePlay(goal),
    scramble() {
      if (daily) return undefined;
      const depth = chosen(readSettings(services.saves), SCRAMBLE_DEPTH);
      const moves = scramble(goal, depth, services.random);
      return newRecord(writeBoard(goal), writeBoard(goal.after(moves)), depth, reversed(moves));
    },
    linkTo: (record) =>
      start && record.start === writeBoard(start) ? setup.address : linkAddress(record, setup.name),
    isOutdated: setup.isOutdated,
    referee: (session, update) => playReferee(setup, session, update, services),
  };
  return challenged(level, fields, ROTATION_CODES);
}

/** In free play the start is the goal, so Copy link hands on the board as the player has mixed it. */
export function linkToBoardOnShow({ record, board, goal, link }: PlaySnapshot): string {
  if (record.deal !== 'free') return link;
  return addressOfBoards({ start: board, goal }, nameIn(fieldsOf(link)));
}

function readSetup(address: string, fields: Fields, services: Services): LevelSetup | undefined {
  const boards = boardsIn(address, fields);
  if (boards) return linkSetup(boards, nameIn(fields));
  const date = dateIn(fields, services.clock.date());
  if (date)
    return { ...linkSetup(dailyPuzzle(date)), address: `daily=${date}`, daily: { field: 'daily', date } };
  const id = fields.get('pattern');
  const size = fields.get('numbered');
  if (id) return patternSetup(id.toLowerCase(), services);
  if (!size) return undefined;
  const shape = readShape(size);
  const slot = `numbered=${writeShape(shape)}`;
  const title = `Numbered ${shape.columns}×${shape.rows}`;
  return { address: slot, slot, title, goal: numberedPattern(shape), isOffMenu: true };
}

function linkSetup(boards: PuzzleBoards, name?: string): LevelSetup {
  checkMixable(boards.goal);
  const puzzleName = name || BUILT_IN_PATTERNS.find(({ goal }) => goal.equals(boards.goal))?.name;
  const title = puzzleName ? `${puzzleName} (link)` : 'Shared puzzle';
  return {
    ...boards,
    name,
    puzzleName,
    title,
    address: addressOfBoards(boards, name),
    slot: addressOfBoards(boards),
  };
}

function patternSetup(id: string, { saves }: Services): LevelSetup {
  const address = `pattern=${id}`;
  const builtIn = BUILT_IN_PATTERNS.find((pattern) => pattern.id === id);
  if (builtIn) return { address, title: builtIn.name, slot: id, goal: builtIn.goal, builtInId: id };
  const own = readCreation(saves, id);
  if (!own) {
    const isOwn = id.startsWith('own-');
    throw new InputError(
      isOwn ? 'Its pattern was deleted, or made in another browser.' : `There is no pattern ${quote(id)}.`,
    );
  }
  const goal = readBoard(own.picture);
  checkMixable(goal);
  const isOutdated = (): boolean => {
    const now = readCreation(saves, id);
    return now?.picture !== own.picture || now.title !== own.title;
  };
  return {
    address,
    title: titleOf(own),
    name: own.title.trim(),
    slot: patternSlot(id, own),
    goal,
    isOutdated,
  };
}
