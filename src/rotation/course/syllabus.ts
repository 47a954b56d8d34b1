import { InputError, quote } from '../../model/input-error.ts';
import type { Saves } from '../../storage/saves.ts';
import type { CourseLesson } from './chapter.ts';
import { CYCLE_THREE, SWAP_TWO, WHOLE_BOARD } from './last-row.ts';
import { SAVED_PASSES } from './saved.ts';
import { FETCH, MOVING, TOP_ROW } from './upper-rows.ts';

export const SYLLABUS: readonly CourseLesson[] = [MOVING, TOP_ROW, FETCH, CYCLE_THREE, SWAP_TWO, WHOLE_BOARD];

export function numberOf(lesson: CourseLesson): number {
  return SYLLABUS.indexOf(lesson) + 1;
}

export function addressOf(lesson: CourseLesson): string {
  return `learn=${numberOf(lesson)}`;
}

/** The lesson with a number, or without one the first that is unfinished, or else the last. */
export function lessonAt(number: string, saves: Saves): CourseLesson {
  if (number === '') return firstUnfinished(saves) ?? WHOLE_BOARD;
  const lesson = /^\d+$/.test(number) ? SYLLABUS[Number(number) - 1] : undefined;
  if (lesson) return lesson;
  throw new InputError(
    `There is no lesson ${quote(number)}: the course has lessons 1 to ${SYLLABUS.length}.`,
  );
}

/** After the last lesson comes any that was left out, and then nothing. */
export function lessonAfter(lesson: CourseLesson, saves: Saves): CourseLesson | undefined {
  return SYLLABUS.at(numberOf(lesson)) ?? firstUnfinished(saves);
}

export function isPassed({ id }: CourseLesson, saves: Saves): boolean {
  return saves.read(SAVED_PASSES, id) === true;
}

function firstUnfinished(saves: Saves): CourseLesson | undefined {
  return SYLLABUS.find((lesson) => !isPassed(lesson, saves));
}
