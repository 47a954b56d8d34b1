import { pick, randomBelow, seededRandom } from '../../model/random.ts';
import { allMoves, axisOf, lineOf, reversed, stepOf } from '../../model/rotation/move.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { raceId } from './race.ts';
import { recordSolve } from './replay.ts';
import { isAllowed } from './scramble.ts';

export const FIRST_DATE = Date.UTC(2026, 2, 14, 9, 26, 53, 589);

/** A game that takes back random moves, made with `Pattern` and none of the importer's own rules. */
export function playedGame(race, seed, length = 12, held = undefined) {
  const random = seededRandom(seed);
  const scramble = numberedPattern(race);
  const all = allMoves(race);
  const away = Array.from({ length }, () => {
    const move = pick(
      race.event === 'no-regrip' ? all.filter((each) => isAllowed(race, scramble, each, held)) : all,
      random,
    );
    scramble.move(move);
    return move;
  });
  let at = 0;
  const moves = reversed(away).map((move, index) => {
    at += index === 0 && race.event !== 'blind' ? 0 : 20 + randomBelow(400, random);
    return { move, at };
  });
  return { race, scramble, moves, date: FIRST_DATE + seed * 60_000, ms: at, dnf: false };
}

export const solveOfGame = (game) => recordSolve(game.race, game, game);

export function loopoverSolve({ race, scramble, moves, date, ms, dnf }) {
  return {
    event: raceId(race),
    startTime: date,
    time: ms,
    moves: moves.map(({ move, at }, index) => [
      axisOf(move) === 'row' ? 0 : 1,
      lineOf(move),
      stepOf(move),
      at - (moves[index - 1]?.at ?? 0),
    ]),
    scramble: Array.from({ length: race.rows }, (_, row) =>
      Array.from({ length: race.columns }, (_, column) => scramble.get(row, column) - 1),
    ),
    ...(race.event === 'blind' && { memoTime: moves[0].at }),
    ...(dnf && { dnf }),
  };
}

/** As in a browser, reading drops a byte order mark. */
export function fileOf(text) {
  return { size: text.length, read: (bytes) => new Blob([text]).slice(0, bytes).text() };
}

export async function dumped(store) {
  return (await store.dump()).items.sort((a, b) => a.date - b.date);
}
