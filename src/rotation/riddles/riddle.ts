import { Series, setOf } from '../../common/series.ts';
import { calendarDate, readDate } from '../../model/calendar.ts';
import { InputError, quote } from '../../model/input-error.ts';
import { atOnce } from '../../model/pausing.ts';
import { type PuzzleBoards, readBoard } from '../../model/rotation/board-text.ts';
import { readMoves, reversed } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { findSolutionTree, type SolutionTree, solutionsIn } from '../../solver/prove/solution-tree.ts';
import COLLECTION from './collection.json';
import { IDEA_IDS, IDEAS, type IdeaId } from './making/ideas.ts';
import { type PictureAndSolution, riddleOfTheDay } from './of-the-day.ts';
import { SAVED_RIDDLE_AWARDS } from './saved.ts';

export const RIDDLE_COUNT = COLLECTION.length;
export const RIDDLE_SERIES = new Series(SAVED_RIDDLE_AWARDS, RIDDLE_COUNT);

/** Each set teaches one idea. */
export const SETS = IDEA_IDS.map((id) => IDEAS[id]);

/** A picture a few moves from its goal. No way is shorter than its solution. */
export interface Riddle extends PictureAndSolution, PuzzleBoards {
  /** Its place in the collection, counted from 1. */
  readonly number?: number;
  /** The day whose riddle it is. */
  readonly date?: string;
  /** What its picture shows. */
  readonly name?: string;
  /** What its maker says after the win. Only a riddle that a player has made has one, which may be empty. */
  readonly message?: string;
  /** The idea that it was made for. */
  readonly idea?: IdeaId;
}

/** By the riddle's start. A tree takes some milliseconds to find, so that is done when it is first needed. */
const trees = new WeakMap<Pattern, SolutionTree>();

export function solutionTreeOf({ start, goal }: Riddle): SolutionTree {
  // With no limit on the work, the search always ends with a tree.
  const tree = trees.get(start) ?? (atOnce(findSolutionTree(start, goal)) as SolutionTree);
  trees.set(start, tree);
  return tree;
}

export function riddleFrom({ goal, solution }: PictureAndSolution): Riddle {
  return { start: goal.after(reversed(solution)), goal, solution };
}

export function riddleFromTree(boards: PuzzleBoards, tree: SolutionTree): Riddle {
  const [solution] = solutionsIn(tree);
  trees.set(boards.start, tree);
  return { ...boards, solution };
}

export function numberedRiddle(number: number): Riddle {
  const [name, picture, solution] = COLLECTION[number - 1];
  const riddle = riddleFrom({ goal: readBoard(picture), solution: readMoves(solution) });
  return { ...riddle, number, name, idea: IDEA_IDS[setOf(number)] };
}

/** The riddle that a link names by its number, by its date or as "today". */
export function readRiddle(text: string, now: number): Riddle {
  const number = RIDDLE_SERIES.numberIn(text);
  if (number) return numberedRiddle(number);
  const isToday = text.toLowerCase() === 'today';
  if (!isToday && !/^\d+[-/.]\d+[-/.]/.test(text)) {
    const choices = `a number from 1 to ${RIDDLE_COUNT}, "today", "endless", or a date such as 2027-01-31`;
    throw new InputError(`There is no riddle ${quote(text)}: give ${choices}.`);
  }
  const date = isToday ? calendarDate(now) : readDate(text);
  return { ...riddleFrom(riddleOfTheDay(date)), date };
}
