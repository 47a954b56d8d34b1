import type { GameHooks } from '../../core/level.ts';
import type { Session } from '../../core/session.ts';
import { type Move, simplify } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { type MethodStep, nextStep } from '../../solver/method/method.ts';
import type { Saves } from '../../storage/saves.ts';
import { measureStep } from '../teach/anchor.ts';
import { follow, type Teaching, teachingOf } from '../teach/follow.ts';
import type { CourseLesson } from './chapter.ts';
import { aimOf, type Exercise, exerciseOf } from './exercise.ts';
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

/** What the lesson says about the board as it stands. */
export function narrate(
  { trial }: CourseLesson,
  { example }: Exercise,
  { isOver, record, board }: Session<Pattern, Move>,
  teaching?: Teaching,
): string {
  if (isOver && example) return example.ending;
  if (isOver)
    return record.result?.hinted ? 'Now try a fresh one with no help, as only that counts.' : trial.ending;
  if (!teaching) return trial.task;
  if (teaching.isAstray) return 'That leaves the guided moves, so follow the marked arrow back.';
  return (
    example?.parts?.[teaching.parts.findIndex(({ state }) => state === 'now')] ?? choice(teaching, board)
  );
}

/** Why it is this dot, and this trick. A lesson's dots are numbered, so a dot's name tells its place. */
function choice({ trick, subject }: Teaching, { columns }: Pattern): string {
  const number = Number(subject);
  if (trick === 'swap-two') return `Only ${number - 1} and ${number} are left, so use Swap two.`;
  if (trick === 'cycle-three') return `${number} is next and belongs in the last row, so use Cycle three.`;
  if (trick === 'fetch') return `${number} is next and belongs in a middle row, so use Fetch.`;
  if (number <= columns) return `${number} is next and belongs in the top row, so use Slide.`;
  return `${number} is next and nothing in its row is finished yet, so just slide it along.`;
}
