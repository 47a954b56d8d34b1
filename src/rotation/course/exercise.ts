import { type GameRecord, newRecord } from '../../core/record.ts';
import type { Random } from '../../model/random.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import type { Move } from '../../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../../model/rotation/pattern.ts';
import { scramble } from '../../model/rotation/scramble.ts';
import { runLength } from '../../solver/method/cells.ts';
import { type MethodStep, nextStep, solveByMethod } from '../../solver/method/method.ts';
import type { Chapter, Example } from './chapter.ts';
import { type Phase, phaseOf } from './saved.ts';

/** One board of a chapter. */
export interface Exercise {
  readonly phase: Phase;
  /** The case that is done alone has none. */
  readonly example?: Example;
}

function goalOf({ side }: Chapter): Pattern {
  return numberedPattern({ rows: side, columns: side });
}

export function exerciseOf(chapter: Chapter, record: GameRecord): Exercise {
  const phase = phaseOf(record);
  const example = examplesOf(chapter).findLast(({ start }) => start === record.start);
  if (!example || phase === 'alone') return { phase: 'alone' };
  return { phase, example: phase === 'watch' ? chapter.demonstration : example };
}

/** How many dots must be finished for the exercise with this start to be over. */
export function aimOf(chapter: Chapter, start: string): number {
  const example = examplesOf(chapter).find((each) => each.start === start);
  const step = example?.parts && nextStep(readBoard(start), goalOf(chapter));
  if (!step) return chapter.trial.to;
  return step.home + 1;
}

export function recordOf(chapter: Chapter, phase: Phase, start: string): GameRecord<Move, { phase: Phase }> {
  return {
    ...newRecord(writeBoard(goalOf(chapter)), start, phase === 'alone' ? 'full' : 'given'),
    own: { phase },
  };
}

/** A case to do alone that needs what the chapter taught. It is no example, nor the one just `seen`. */
export function dealTrial(chapter: Chapter, random: Random, seen?: string): GameRecord<Move> {
  const { from, to, needs } = chapter.trial;
  const goal = goalOf(chapter);
  const known = [seen, ...examplesOf(chapter).map(({ start }) => start)];
  for (;;) {
    const mixed = goal.after(scramble(goal, 'full', random));
    const steps = solveByMethod(mixed, goal);
    const board = mixed.after(steps.filter(({ home }) => home < from).flatMap(({ moves }) => moves));
    const own = steps.filter(({ home }) => home >= from && home < to);
    const start = writeBoard(board);
    if (runLength(board.cells, goal.cells) === from && hasParts(own, needs) && !known.includes(start))
      return recordOf(chapter, 'alone', start);
  }
}

function hasParts(steps: readonly MethodStep[], needs: readonly string[]): boolean {
  const labels = steps.flatMap(({ parts }) => parts.map(({ label }) => label));
  const count = (list: readonly string[], label: string): number =>
    list.filter((each) => each === label).length;
  return needs.every((label) => count(labels, label) >= count(needs, label));
}

function examplesOf({ demonstration, guided }: Chapter): Example[] {
  return [demonstration, ...guided];
}
