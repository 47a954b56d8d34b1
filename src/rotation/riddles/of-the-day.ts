import { DAY_MS } from '../../model/calendar.ts';
import { wrap } from '../../model/grid.ts';
import { pick, pickSeveral, type Random, seededRandom } from '../../model/random.ts';
import { type Move, reversed } from '../../model/rotation/move.ts';
import { type Pattern, patternOf } from '../../model/rotation/pattern.ts';
import DESIGNS from './designs.json';
import { Lookahead } from './making/lookahead.ts';

// A date's riddle is the same in every release, so nothing here may change. A test pins a year of them.

/** From Sunday to Saturday. */
const MOVES_BY_WEEKDAY = [5, 3, 3, 4, 4, 4, 5];
/** Three colours each, which differ in lightness as well as in hue. */
const PALETTES = ['BYR', 'SYR', 'VYG', 'BOS', 'GYP', 'VSO', 'BYP', 'GYR', 'VYS'];
/**
 * A picture mirrors its top left quarter both ways. For each of its lines, this is the quarter's line that it
 * copies.
 */
const MIRRORED = [0, 1, 2, 1, 0];

/** A picture, and a shortest way to it. */
export interface PictureAndSolution {
  readonly goal: Pattern;
  readonly solution: readonly Move[];
}

export function riddleOfTheDay(date: string): PictureAndSolution {
  const { goal, random } = beginDay(date);
  const lookahead = new Lookahead(goal, 2);
  // Only designs on which many tries succeed are in the list, so this soon ends.
  for (;;) {
    const solution = tryToMakeRiddle(lookahead, MOVES_BY_WEEKDAY[new Date(date).getUTCDay()], random);
    if (solution) return { goal, solution };
  }
}

/** The picture alone, which takes no search. */
export function pictureOfTheDay(date: string): Pattern {
  return beginDay(date).goal;
}

/** Picks the day's picture. The riddle goes on with the same random numbers. */
function beginDay(date: string): { goal: Pattern; random: Random } {
  const day = Date.parse(date) / DAY_MS;
  const random = seededRandom(day);
  const palette = pickSeveral([...pick(PALETTES, random)], 3, random);
  return { goal: pictureOf(DESIGNS[wrap(day, DESIGNS.length)], palette, random() < 0.5), random };
}

/** A design is a picture's top left quarter, as nine digits that stand for the colours of a palette. */
export function pictureOf(design: string, palette: readonly string[], isTurned: boolean): Pattern {
  const digits = MIRRORED.flatMap((row) =>
    MIRRORED.map((column) => design[isTurned ? 3 * column + row : 3 * row + column]),
  );
  return patternOf(
    { rows: MIRRORED.length, columns: MIRRORED.length },
    digits.map((digit) => palette[Number(digit)]),
  );
}

/** Makes some random moves, and returns the way back if that is a good riddle. */
export function tryToMakeRiddle(lookahead: Lookahead, count: number, random: Random): Move[] | undefined {
  const scramble = Array.from({ length: count }, () => pick(lookahead.moves, random));
  const start = scramble.reduce((board, move) => lookahead.after(board, move), lookahead.goal);
  const solution = reversed(scramble);
  // With one setback at most, all the other moves can be seen to help.
  const isFair = lookahead.countSetbacks(start, solution) <= 1;
  return isFair && lookahead.defeatsGreedyPlayer(start) && !lookahead.isWithin(start, count - 1)
    ? solution
    : undefined;
}
