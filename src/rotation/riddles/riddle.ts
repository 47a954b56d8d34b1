import { calendarDate, readDate } from '../../model/calendar.ts';
import { InputError, quote } from '../../model/input-error.ts';
import { type PuzzleBoards, readBoard } from '../../model/rotation/board-text.ts';
import { readMoves, reversed } from '../../model/rotation/move.ts';
import COLLECTION from './collection.json';
import { type PictureAndSolution, riddleOfTheDay } from './of-the-day.ts';

export const RIDDLE_COUNT = COLLECTION.length;
export const SET_SIZE = 10;

interface RiddleSet {
  readonly name: string;
  readonly idea: string;
}

export const SETS: readonly RiddleSet[] = [
  { name: 'Round the edge', idea: 'A dot that leaves one end comes back at the other.' },
  { name: 'Which first?', idea: 'Where a row and a column cross, the order of the moves matters.' },
  { name: 'Step aside', idea: 'Move a finished dot out of the way, and bring it back afterwards.' },
  { name: 'Twins', idea: 'A dot can give its place to another of the same colour.' },
  { name: 'All aboard', idea: 'Bring two dots into one line, and a single move carries both.' },
  { name: 'Two tricks', idea: 'Find two small problems in the picture, and solve one at a time.' },
];

/** A picture a few moves from its goal. No way is shorter than its solution. */
export interface Riddle extends PictureAndSolution, PuzzleBoards {
  /** Its number, counted from 1, or else its date. */
  readonly id: number | string;
  /** What its picture shows. A riddle of the day has no name. */
  readonly name?: string;
}

export function numberedRiddle(number: number): Riddle {
  const [name, picture, solution] = COLLECTION[number - 1];
  return { ...riddleFrom(number, { goal: readBoard(picture), solution: readMoves(solution) }), name };
}

/** The riddle that a link names by its number, by its date or as "today". */
export function readRiddle(text: string, now: number): Riddle {
  const number = /^\d+$/.test(text) ? Number(text) : 0;
  if (number >= 1 && number <= RIDDLE_COUNT) return numberedRiddle(number);
  const isToday = text.toLowerCase() === 'today';
  if (!isToday && !/^\d+[-/.]\d+[-/.]/.test(text)) {
    const choices = `a number from 1 to ${RIDDLE_COUNT}, "today", or a date such as 2027-01-31`;
    throw new InputError(`There is no riddle ${quote(text)}: give ${choices}.`);
  }
  const date = isToday ? calendarDate(now) : readDate(text);
  return riddleFrom(date, riddleOfTheDay(date));
}

/** The place of a riddle's set among the sets, counted from 0. */
export function setOf(number: number): number {
  return Math.floor((number - 1) / SET_SIZE);
}

export function numbersOfSet(set: number): number[] {
  return Array.from({ length: SET_SIZE }, (_, index) => set * SET_SIZE + index + 1);
}

function riddleFrom(id: Riddle['id'], { goal, solution }: PictureAndSolution): Riddle {
  return { id, goal, solution, start: goal.after(reversed(solution)) };
}
