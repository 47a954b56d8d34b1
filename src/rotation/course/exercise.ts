import { type GameRecord, newRecord } from '../../core/record.ts';
import type { Random } from '../../model/random.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import type { Move } from '../../model/rotation/move.ts';
import { scramble } from '../../model/rotation/scramble.ts';
import { runLength } from '../../solver/method/cells.ts';
import { type MethodStep, solveByMethod } from '../../solver/method/method.ts';
import type { Chapter, Demonstration, Example, GuidedExample } from './chapter.ts';
import { type OwnState, ownStateOf } from './saved.ts';

/** One board of a chapter. */
export type Exercise =
  | { readonly phase: 'watch'; readonly example: Demonstration }
  | { readonly phase: 'guided'; readonly example: GuidedExample }
  | { readonly phase: 'alone'; readonly example?: undefined };

export function exerciseOf({ demonstration, guided }: Chapter, record: GameRecord): Exercise {
  const { phase } = ownStateOf(record);
  const example = guided.find(({ start }) => start === record.start);
  if (phase === 'watch' && demonstration.start === record.start) return { phase, example: demonstration };
  return phase === 'guided' && example ? { phase, example } : { phase: 'alone' };
}

/** How many dots must be finished for the exercise with this start to be over. */
export function aimOf(chapter: Chapter, start: string): number {
  return (examplesOf(chapter).find((each) => each.start === start) ?? chapter.trial).aim;
}

export function recordOf(chapter: Chapter, start: string, own: OwnState): GameRecord<Move, OwnState> {
  return { ...newRecord(chapter.goal, start, own.phase === 'alone' ? 'full' : 'given'), own };
}

/**
 * Deals a board to solve alone that needs what the chapter taught. It is not the one just `seen`, and does not pass
 * through an example.
 */
export function dealTrial(chapter: Chapter, random: Random, seen?: string): GameRecord<Move> {
  const { from, aim, needs } = chapter.trial;
  const goal = readBoard(chapter.goal);
  const known = [seen, ...examplesOf(chapter).map(({ start }) => start)];
  for (;;) {
    // The method itself finishes the first dots of a scramble, and the learner takes over from there.
    const mixed = goal.after(scramble(goal, 'full', random));
    const steps = solveByMethod(mixed, goal);
    const board = mixed.after(steps.filter(({ home }) => home < from).flatMap(({ moves }) => moves));
    const toDo = steps.filter(({ home }) => home >= from && home < aim);
    if (runLength(board.cells, goal.cells) !== from || !hasParts(toDo, needs)) continue;
    // The last step may be an example's, as there is only one board with the last two dots swapped.
    const passed = toDo
      .slice(0, -2)
      .map((_, index) => board.after(toDo.slice(0, index + 1).flatMap(({ moves }) => moves)));
    if (![board, ...passed].some((each) => known.includes(writeBoard(each))))
      return recordOf(chapter, writeBoard(board), { phase: 'alone' });
  }
}

function hasParts(steps: readonly MethodStep[], needs: readonly string[]): boolean {
  const names = steps.flatMap(({ trick, parts }) => [trick, ...parts.map(({ label }) => label)]);
  const count = (list: readonly string[], name: string): number =>
    list.filter((each) => each === name).length;
  return needs.every((name) => count(names, name) >= count(needs, name));
}

function examplesOf({ demonstration, guided }: Chapter): Example[] {
  return [demonstration, ...guided];
}
