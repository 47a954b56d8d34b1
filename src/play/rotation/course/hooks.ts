import { type Move, simplify } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { type MethodStep, nextStep } from '../../../solver/method/method.ts';
import type { GameHooks } from '../../puzzle.ts';
import type { Session } from '../../session.ts';
import type { Saves } from '../../storage/saves.ts';
import { measureStep } from '../teaching/anchor.ts';
import { follow, type Teaching, teachingOf } from '../teaching/follow.ts';
import type { CourseLesson } from './course-lesson.ts';
import { aimOf, type Exercise, exerciseOf } from './exercise.ts';
import { narrate } from './narration.ts';
import { SAVED_PASSES } from './saved.ts';
import { isPassed, lessonAfter, SYLLABUS } from './syllabus.ts';

export interface CourseDetails extends Exercise {
  readonly scene: 'course';
  readonly lesson: CourseLesson;
  /** For each lesson of the course, whether it has been passed. */
  readonly passes: readonly boolean[];
  /** Where this lesson leads. Nothing at the end of the course. */
  readonly nextLesson?: CourseLesson;
  /** How many dots, from the top left, the exercise is to finish. */
  readonly aim: number;
  /** The step that is being shown or guided. */
  readonly teaching?: Teaching;
  /** The trick's parts. Those of an example stay when it is over, which is the moment to learn them. */
  readonly parts: Teaching['parts'];
  readonly narration: string;
}

export function courseHooks(
  lesson: CourseLesson,
  session: Session<Pattern, Move>,
  saves: Saves,
): GameHooks<Move, CourseDetails> {
  const exercise = exerciseOf(lesson, session.record);
  const aim = aimOf(lesson, session.record.start);
  const firstStep = exercise.example?.parts && nextStep(session.rules.start, session.rules.goal);
  const allDone = firstStep?.parts.map(({ label, say }) => ({ label, say, state: 'done' as const }));
  let teaching: Teaching | undefined;
  return {
    changed() {
      if (session.isOver) teaching = undefined;
      else teaching = firstStep ? followOneStep(session, firstStep) : followSteps(session, exercise);
    },
    ended() {
      // A saved solution must lead to the whole goal, and an exercise may end sooner.
      session.note({ solution: null });
      if (exercise.phase === 'alone' && !session.record.hinted) saves.write(SAVED_PASSES, lesson.id, true);
    },
    details: () => ({
      ...{ scene: 'course', lesson, aim, teaching, ...exercise },
      parts: teaching?.parts ?? allDone ?? [],
      passes: SYLLABUS.map((each) => isPassed(each, saves)),
      nextLesson: lessonAfter(lesson, saves),
      narration: narrate(lesson, exercise, session, teaching),
    }),
  };
}

/** An example's texts are about one step, so any other move leads back to it, even one that breaks nothing. */
function followOneStep({ rules, played }: Session<Pattern, Move>, step: MethodStep): Teaching | undefined {
  const { start: board, goal } = rules;
  const inHand = measureStep({ anchor: 0, board, step, made: simplify(played, board) }, goal);
  return inHand && teachingOf(inHand, goal);
}

/** As Teach me does: throughout an example, and once it is asked for in a case to do alone. */
function followSteps(session: Session<Pattern, Move>, { example }: Exercise): Teaching | undefined {
  const { rules, played, record } = session;
  const anchor = record.taughtFrom ?? (example && 0);
  const teaching = anchor === undefined ? undefined : follow(rules.start, rules.goal, played, anchor);
  session.note({ taughtFrom: teaching?.anchor });
  return teaching;
}
