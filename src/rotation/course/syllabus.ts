import { InputError, quote } from '../../model/input-error.ts';
import type { Saves, SavesReader } from '../../storage/saves.ts';
import type { Chapter } from './chapter.ts';
import { CYCLE_THREE, SWAP_TWO } from './last-row.ts';
import { SAVED_PASSES } from './saved.ts';
import { FETCH, MOVING, TOP_ROW } from './upper-rows.ts';
import { PICTURES, WHOLE_BOARD } from './whole-boards.ts';

export const SYLLABUS: readonly Chapter[] = [
  MOVING,
  TOP_ROW,
  FETCH,
  CYCLE_THREE,
  SWAP_TWO,
  WHOLE_BOARD,
  PICTURES,
];

export function numberOf(chapter: Chapter): number {
  return SYLLABUS.indexOf(chapter) + 1;
}

export function addressOf(chapter: Chapter): string {
  return `learn=${numberOf(chapter)}`;
}

/** The chapter with a number, or without one the first that is unfinished, or else the last. */
export function chapterAt(number: string, saves: Saves): Chapter {
  if (number === '') return firstUnfinished(saves) ?? PICTURES;
  const chapter = /^\d+$/.test(number) ? SYLLABUS[Number(number) - 1] : undefined;
  if (chapter) return chapter;
  throw new InputError(
    `There is no lesson ${quote(number)}: the course has lessons 1 to ${SYLLABUS.length}.`,
  );
}

/** After the last chapter comes any that was left out, and then nothing. */
export function chapterAfter(chapter: Chapter, saves: Saves): Chapter | undefined {
  return SYLLABUS.at(numberOf(chapter)) ?? firstUnfinished(saves);
}

export function isPassed({ id }: Chapter, saves: SavesReader): boolean {
  return saves.read(SAVED_PASSES, id) === true;
}

function firstUnfinished(saves: Saves): Chapter | undefined {
  return SYLLABUS.find((chapter) => !isPassed(chapter, saves));
}
