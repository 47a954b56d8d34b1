import type { Controller } from '../../core/controller.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { openScrambled } from '../patterns/commands.ts';
import { ROTATION } from '../puzzle.ts';
import { recordOf } from './exercise.ts';
import type { CourseDetails } from './referee.ts';
import { addressOf } from './syllabus.ts';

export type CourseSnapshot = Snapshot<Pattern, Move, CourseDetails>;

/** Slow enough for a newcomer's eye to follow each move. */
const SHOWN_MOVE_MS = 850;

/** The way on from an exercise that is over. */
export interface Onward {
  readonly label: string;
  go(controller: Controller): void;
}

export function onwardFrom({ details, record }: CourseSnapshot): Onward {
  const { lesson, phase, example, nextLesson } = details;
  if (example) {
    const next = lesson.guided.at(lesson.guided.indexOf(example) + 1);
    if (!next) return { label: 'Do it alone', go: (controller) => controller.scramble() };
    const label = phase === 'watch' ? 'Your turn' : 'Continue';
    return { label, go: (controller) => controller.deal(recordOf(lesson, 'guided', next.start)) };
  }
  if (record.result?.hinted) return { label: 'Do it alone', go: (controller) => controller.scramble() };
  if (nextLesson)
    return { label: 'Next lesson', go: (controller) => void controller.open(addressOf(nextLesson)) };
  return { label: 'Play a 5×5', go: (controller) => openScrambled(controller, 'twenty-five') };
}

/** Goes back to the game that the learner came from. */
export function leaveCourse(controller: Controller): void {
  void controller.resume(ROTATION);
}

/** Plays a demonstration as far as its present words go. The learner sets the pace by asking for more. */
export class Demonstrator {
  #cancel?: () => void;

  constructor(
    private readonly controller: Controller,
    private readonly shown: () => CourseSnapshot | undefined,
  ) {}

  /** Asked again in mid-play, it makes the next move at once. */
  play(): void {
    this.#cancel?.();
    const before = this.shown()?.details;
    if (before?.phase !== 'watch' || !before.teaching) return;
    this.controller.play(before.teaching.next);
    const after = this.shown();
    if (after?.details.narration !== before.narration) return;
    this.#cancel = this.controller.services.clock.after(SHOWN_MOVE_MS, () => {
      if (this.shown()?.board === after.board) this.play();
    });
  }
}
