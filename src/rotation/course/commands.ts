import type { Controller } from '../../core/controller.ts';
import { openScrambled } from '../board/addresses.ts';
import { recordOf } from './exercise.ts';
import { CourseReferee, type CourseSnapshot } from './referee.ts';
import { addressOf } from './syllabus.ts';

/** The way on from an exercise that is over. */
interface Onward {
  readonly label: string;
  go(controller: Controller): void;
}

export function onwardFrom({ details, record }: CourseSnapshot): Onward {
  const { chapter, phase, example, nextChapter } = details;
  if (example) {
    const next = chapter.guided.at(chapter.guided.indexOf(example) + 1);
    if (!next) return { label: 'Do it alone', go: (controller) => controller.scramble() };
    const label = phase === 'watch' ? 'Your turn' : 'Continue';
    return { label, go: (controller) => controller.deal(recordOf(chapter, 'guided', next.start)) };
  }
  if (record.result?.hinted) return { label: 'Do it alone', go: (controller) => controller.scramble() };
  if (nextChapter)
    return { label: 'Next lesson', go: (controller) => controller.show(addressOf(nextChapter)) };
  return { label: 'Play a 5×5', go: (controller) => openScrambled(controller, 'twenty-five') };
}

export function showMe(controller: Controller): void {
  controller.runOn(CourseReferee, (referee) => referee.demonstrate());
}
