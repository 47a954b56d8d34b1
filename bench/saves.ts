import { type GameRecord, newRecord } from '../src/core/record.ts';
import { SAVED_LAST_ADDRESSES } from '../src/core/tabs.ts';
import { calendarDate, DAY_MS } from '../src/model/calendar.ts';
import { pick, seededRandom } from '../src/model/random.ts';
import { writeBoard } from '../src/model/rotation/board-text.ts';
import { BUILT_IN_PATTERNS } from '../src/model/rotation/built-in-patterns.ts';
import { dailyPuzzle } from '../src/model/rotation/daily.ts';
import { allMoves, type Move, reversed } from '../src/model/rotation/move.ts';
import type { Pattern } from '../src/model/rotation/pattern.ts';
import { scramble } from '../src/model/rotation/scramble.ts';
import { addressOfBoards } from '../src/rotation/board/addresses.ts';
import { ROTATION_GAMES } from '../src/rotation/board/rules.ts';
import { SAVED_DAILY_WINS } from '../src/rotation/daily/wins.ts';
import { resultsId, SAVED_AWARDS, SAVED_RESULTS } from '../src/rotation/patterns/results.ts';
import { riddleOfTheDay } from '../src/rotation/riddles/of-the-day.ts';
import { SAVED_RIDDLE_GAMES } from '../src/rotation/riddles/saved.ts';
import { solveByMethod } from '../src/solver/method/method.ts';
import { writeBackup } from '../src/storage/backup.ts';
import { Saves } from '../src/storage/saves.ts';

// What players have saved, in forms that the last release reads too.

/** The last release kept a million characters of full scrambles in localStorage, which is about so many. */
const KEPT_SCRAMBLES = 500;

function storageOf(write: (saves: Saves) => void): Record<string, string> {
  const storage: Record<string, string> = {};
  const set = (key: string, text: string): unknown => Object.assign(storage, { [key]: text });
  write(new Saves({ keys: () => [], get: (key) => storage[key] ?? null, set, remove() {} }, console.error));
  return storage;
}

function wonGame(goal: Pattern, moves: readonly Move[], playedAt: number, address: string): GameRecord<Move> {
  const record = newRecord(writeBoard(goal), writeBoard(goal.after(reversed(moves))), 'given', moves);
  const result = { isSolved: true, moves: moves.length, ms: 60_000, hinted: false };
  return { ...record, par: moves.length, moves, counted: true, result, playedAt, address };
}

/** The storage of a player who has won both dailies on so many days, up to yesterday. */
export function storageAfterDays(count: number): Record<string, string> {
  return storageOf((saves) => {
    saves.write(SAVED_AWARDS, 'plus', 'solved');
    saves.write(SAVED_LAST_ADDRESSES, 'latest', `riddle=${calendarDate(Date.now())}`);
    for (let daysAgo = 1; daysAgo <= count; daysAgo++) {
      const at = Date.now() - daysAgo * DAY_MS;
      const date = calendarDate(at);
      const win = { at, moves: 5, ms: 60_000, hinted: false, par: 5, isOnTime: true };
      for (const kind of Object.values(SAVED_DAILY_WINS)) saves.write(kind, date, win);
      const riddle = riddleOfTheDay(date);
      saves.write(SAVED_RIDDLE_GAMES, date, wonGame(riddle.goal, riddle.solution, at, `riddle=${date}`));
      if (daysAgo > KEPT_SCRAMBLES) continue;
      const boards = dailyPuzzle(date);
      const moves = solveByMethod(boards.start, boards.goal).flatMap((step) => step.moves);
      saves.write(
        ROTATION_GAMES.open,
        addressOfBoards(boards),
        wonGame(boards.goal, moves, at, `daily=${date}`),
      );
    }
  });
}

/** A backup with so many recent games on a 5x5 pattern, each of 40 moves. */
export function backupOfGames(count: number): string {
  const random = seededRandom(1);
  const [{ id, name, goal }] = BUILT_IN_PATTERNS.filter((pattern) => pattern.name === 'Diamond');
  const address = `pattern=${id}`;
  const entries = Array.from({ length: count }, (_, index) => {
    const moves = Array.from({ length: 40 }, (): Move => pick(allMoves(goal), random));
    const record = wonGame(goal, moves, 1.7e12 + index * 60_000, address);
    return { shelf: ROTATION_GAMES.recent.name, id: `${index}`, data: { address, title: name, record } };
  });
  return writeBackup(entries).join('');
}

/** The storage of a player who is that many moves into the largest built-in pattern. */
export function storageWith(moveCount: number, resultCount: number): Record<string, string> {
  const random = seededRandom(1);
  const [{ id, goal: pattern }] = BUILT_IN_PATTERNS.filter(({ name }) => name === 'Rainbow');
  const path = scramble(pattern, 'full', random);
  const goal = writeBoard(pattern);
  const start = writeBoard(pattern.after(path));
  const solution = reversed(path);
  const moves = Array.from({ length: moveCount }, (): Move => pick(allMoves(pattern), random));
  const solves = Array.from({ length: resultCount }, (_, day) => ({
    at: 1.7e12 + day * 864e5,
    moves: 300,
    ms: 123_456,
  }));
  return storageOf((saves) => {
    saves.write(ROTATION_GAMES.open, id, {
      ...newRecord(goal, start, 'full', solution),
      par: solution.length,
      moves,
    });
    saves.write(SAVED_RESULTS, resultsId(goal, false), { solves, best: { goal, start, moves: solution } });
    saves.write(SAVED_LAST_ADDRESSES, 'latest', `pattern=${id}`);
  });
}
