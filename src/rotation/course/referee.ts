import type { Update } from '../../core/hints.ts';
import type { Referee } from '../../core/level.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { LastMove, Snapshot } from '../../core/snapshot.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { runLength } from '../../solver/method/cells.ts';
import { nextStep } from '../../solver/method/method.ts';
import { type Finished, recentlyFinished } from '../teach/finished.ts';
import { follow } from '../teach/follow.ts';
import { setTeachingState, teachingStateOf } from '../teach/saved.ts';
import { isOwnMove, type ShownPart, type Teaching } from '../teach/teaching.ts';
import type { Chapter } from './chapter.ts';
import { aimOf, type Exercise, exerciseOf } from './exercise.ts';
import { narrate } from './narration.ts';
import { SAVED_PASSES } from './saved.ts';
import { chapterAfter, isPassed, SYLLABUS } from './syllabus.ts';

export type CourseDetails = Exercise & {
  readonly scene: 'learn';
  readonly chapter: Chapter;
  /** For each chapter of the course, whether it has been passed. */
  readonly passes: readonly boolean[];
  /** Whether this board, done alone and unaided, ends a course in which every chapter is passed. */
  readonly endsCourse: boolean;
  /** Where this chapter leads. Nothing at the end of the course. */
  readonly nextChapter?: Chapter;
  /** How many dots, from the top left, the exercise is to finish. */
  readonly aim: number;
  readonly finished: Finished;
  /** The step that is being shown or guided. */
  readonly teaching?: Teaching;
  /** The trick's parts. They stay on show after an example, as that is the moment to learn them. */
  readonly parts: readonly ShownPart[];
  readonly narration: string;
};

export type CourseSnapshot = Snapshot<Pattern, Move, CourseDetails>;

/** Slow enough for a newcomer's eye to follow each move. */
const SHOWN_MOVE_MS = 850;

/** Follows the learner through one exercise, and ticks its chapter off when the last is done alone. */
export class CourseReferee implements Referee<Move, CourseDetails> {
  readonly #exercise: Exercise;
  readonly #aim: number;
  #teaching?: Teaching;
  #isOwnMove = false;
  #cancelShowing?: () => void;

  constructor(
    private readonly chapter: Chapter,
    private readonly session: Session<Pattern, Move>,
    private readonly update: Update,
    private readonly services: Services,
  ) {
    const { record } = session;
    this.#exercise = exerciseOf(chapter, record);
    this.#aim = aimOf(chapter, record.start);
  }

  /** Plays a demonstration until its words change. Calling it again meanwhile makes the next move at once. */
  demonstrate(advance: (move: Move) => void): void {
    const { session } = this;
    const words = this.#narration();
    this.#cancelShowing?.();
    if (this.#exercise.phase !== 'watch' || !this.#teaching) return;
    advance(this.#teaching.next);
    this.changed(undefined);
    if (this.#narration() !== words) return;
    const { board } = session;
    this.#cancelShowing = this.services.clock.after(SHOWN_MOVE_MS, () =>
      this.update(() => session.board === board && this.demonstrate(advance)),
    );
  }

  /** Teach me is always on in an example. On a board to solve alone, it is on only if the learner asks. */
  changed(lastMove: LastMove<Move> | undefined): void {
    if (lastMove) this.#isOwnMove = isOwnMove(lastMove);
    const { session } = this;
    const { rules, played, record, isOver } = session;
    const anchor = teachingStateOf(record).taughtFrom ?? (this.#exercise.example ? 0 : undefined);
    this.#teaching =
      isOver || anchor === undefined
        ? undefined
        : follow(rules.start, rules.goal, played, anchor, this.#isOwnMove);
    setTeachingState(session, { taughtFrom: this.#teaching?.anchor });
  }

  ended(): void {
    if (this.#isPass) this.services.saves.write(SAVED_PASSES, this.chapter.id, true);
  }

  details(): CourseDetails {
    const { chapter, services } = this;
    const { board, rules, played } = this.session;
    const passes = SYLLABUS.map((each) => isPassed(each, services.saves));
    return {
      ...this.#exercise,
      scene: 'learn',
      chapter,
      passes,
      aim: this.#aim,
      teaching: this.#teaching,
      endsCourse: this.#isPass && passes.every(Boolean),
      nextChapter: chapterAfter(chapter, services.saves),
      finished: recentlyFinished(board, rules.goal, played),
      parts: this.#teaching?.parts ?? this.#partsToRemember(),
      narration: this.#narration(),
    };
  }

  get #isPass(): boolean {
    const { isOver, record } = this.session;
    return this.#exercise.phase === 'alone' && isOver && !record.result?.hinted;
  }

  /** The parts of an example that is solved in one step. */
  #partsToRemember(): ShownPart[] {
    const { start, goal } = this.session.rules;
    const step = this.#exercise.example && nextStep(start, goal);
    if (!step || runLength(start.after(step.moves).cells, goal.cells) < this.#aim) return [];
    return step.parts.map(({ label }) => ({ label, state: 'done' }));
  }

  #narration(): string {
    return narrate(this.chapter, this.#exercise, this.session, this.#teaching);
  }
}
