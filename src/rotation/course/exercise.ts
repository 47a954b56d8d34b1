import { type Deal, type GameRecord, newRecord } from '../../core/record.ts';
import type { Random } from '../../model/random.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import type { Move } from '../../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../../model/rotation/pattern.ts';
import { scramble } from '../../model/rotation/scramble.ts';
import { runLength } from '../../solver/method/cells.ts';
import { type MethodStep, nextStep, solveByMethod } from '../../solver/method/method.ts';
import type { CourseLesson, Example } from './chapter.ts';

export type Phase = 'watch' | 'guided' | 'alone';

/** A record's deal tells its phase, and its start which example it is, so nothing else need be saved. */
const DEAL_OF: Record<Phase, Deal> = { watch: 'given', guided: 'gentle', alone: 'full' };

/** One board of a lesson. */
export interface Exercise {
  readonly phase: Phase;
  /** The case that is done alone has none. */
  readonly example?: Example;
}

function goalOf({ side }: CourseLesson): Pattern {
  return numberedPattern({ rows: side, columns: side });
}

export function exerciseOf(lesson: CourseLesson, { deal, start }: GameRecord<Move>): Exercise {
  const example = examplesOf(lesson).findLast((each) => each.start === start);
  if (!example) return { phase: 'alone' };
  return deal === DEAL_OF.watch
    ? { phase: 'watch', example: lesson.demonstration }
    : { phase: 'guided', example };
}

/** How many dots must be finished for the exercise with this start to be over. */
export function aimOf(lesson: CourseLesson, start: string): number {
  const example = examplesOf(lesson).find((each) => each.start === start);
  const step = example?.parts && nextStep(readBoard(start), goalOf(lesson));
  if (!step) return lesson.trial.to;
  return step.home + 1;
}

export function recordOf(lesson: CourseLesson, phase: Phase, start: string): GameRecord<Move> {
  return newRecord(writeBoard(goalOf(lesson)), start, DEAL_OF[phase]);
}

/** A case to do alone that needs what the lesson taught. It is no example, nor the one just `seen`. */
export function dealTrial(lesson: CourseLesson, random: Random, seen?: string): GameRecord<Move> {
  const { from, to, needs } = lesson.trial;
  const goal = goalOf(lesson);
  const known = [seen, ...examplesOf(lesson).map(({ start }) => start)];
  for (;;) {
    const mixed = goal.after(scramble(goal, 'full', random));
    const steps = solveByMethod(mixed, goal);
    const board = mixed.after(steps.filter(({ home }) => home < from).flatMap(({ moves }) => moves));
    const own = steps.filter(({ home }) => home >= from && home < to);
    const start = writeBoard(board);
    if (runLength(board.cells, goal.cells) === from && hasParts(own, needs) && !known.includes(start))
      return recordOf(lesson, 'alone', start);
  }
}

function hasParts(steps: readonly MethodStep[], needs: readonly string[]): boolean {
  const labels = steps.flatMap(({ parts }) => parts.map(({ label }) => label));
  const count = (list: readonly string[], label: string): number =>
    list.filter((each) => each === label).length;
  return needs.every((label) => count(labels, label) >= count(needs, label));
}

function examplesOf({ demonstration, guided }: CourseLesson): Example[] {
  return [demonstration, ...guided];
}
