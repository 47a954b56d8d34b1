import type { Controller } from '../../core/controller.ts';
import type { Move } from '../../model/rotation/move.ts';
import { openScrambled } from '../board/addresses.ts';
import type { Chapter } from './chapter.ts';
import { recordOf } from './exercise.ts';
import { CourseReferee, type CourseSnapshot } from './referee.ts';
import { type GuidedWork, ownStateOf } from './saved.ts';
import { addressOf } from './syllabus.ts';

/** A button of the course. */
export interface CourseButton {
  readonly label: string;
  go(controller: Controller<Move>): void;
}

/** The button that leads on from a finished exercise. */
export function nextButtonOf({ details, record }: CourseSnapshot): CourseButton {
  const { chapter, phase, example, endsCourse, nextChapter } = details;
  const alone: CourseButton = { label: 'Do it alone', go: (controller) => controller.scramble() };
  if (phase === 'watch')
    return toGuided(
      'Your turn',
      chapter,
      ownStateOf(record).waiting ?? { start: chapter.guided[0].start, moves: [] },
    );
  if (phase === 'guided') {
    const next = chapter.guided.at(chapter.guided.indexOf(example) + 1);
    return next ? toGuided('Continue', chapter, { start: next.start, moves: [] }) : alone;
  }
  if (record.result?.hinted) return alone;
  if (nextChapter && !endsCourse)
    return { label: 'Next lesson', go: (controller) => controller.show(addressOf(nextChapter)) };
  return { label: 'Play Picnic', go: (controller) => openScrambled(controller, 'picnic') };
}

/** Watch again keeps a guided board waiting. While that board waits, the button says Back to my board instead. */
export function watchButtonOf({ details, record, moveCount, isOver }: CourseSnapshot): CourseButton {
  const { chapter, phase } = details;
  const { start, moves } = record;
  const waiting =
    phase === 'guided' ? { start, moves: moves.slice(0, moveCount) } : ownStateOf(record).waiting;
  if (waiting && phase === 'watch' && !isOver) return toGuided('Back to my board', chapter, waiting);
  const demonstration = recordOf(chapter, chapter.demonstration.start, { phase: 'watch', waiting });
  return { label: 'Watch again', go: (controller) => controller.deal(demonstration) };
}

export function showMe(controller: Controller<Move>): void {
  controller.run(({ currentGame }) => {
    const game = currentGame();
    if (game.referee instanceof CourseReferee) game.referee.demonstrate((move) => game.advance(move));
  });
}

function toGuided(label: string, chapter: Chapter, { start, moves }: GuidedWork): CourseButton {
  const go = (controller: Controller<Move>): void =>
    controller.run(() => {
      controller.deal(recordOf(chapter, start, { phase: 'guided' }));
      for (const move of moves) controller.play(move);
    });
  return { label, go };
}
