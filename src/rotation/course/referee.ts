import type { Referee, Refereed } from '../../core/level.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { type Move, simplify } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { type MethodStep, nextStep } from '../../solver/method/method.ts';
import { follow, measureStep, type Teaching, teachingOf } from '../teach/follow.ts';
import type { Chapter } from './chapter.ts';
import { aimOf, type Exercise, exerciseOf } from './exercise.ts';
import { SAVED_PASSES } from './saved.ts';
import { chapterAfter, isPassed, SYLLABUS } from './syllabus.ts';

export interface CourseDetails extends Exercise {
  readonly scene: 'course';
  readonly chapter: Chapter;
  /** For each chapter of the course, whether it has been passed. */
  readonly passes: readonly boolean[];
  /** Where this chapter leads. Nothing at the end of the course. */
  readonly nextChapter?: Chapter;
  /** How many dots, from the top left, the exercise is to finish. */
  readonly aim: number;
  /** The step that is being shown or guided. */
  readonly teaching?: Teaching;
  /** The trick's parts. Those of an example stay when it is over, which is the moment to learn them. */
  readonly parts: Teaching['parts'];
  readonly narration: string;
}

export type CourseSnapshot = Snapshot<Pattern, Move, CourseDetails>;

/** Slow enough for a newcomer's eye to follow each move. */
const SHOWN_MOVE_MS = 850;

/** Follows the learner through one exercise, and ticks its chapter off when the last is done alone. */
export class CourseReferee implements Referee<Move, CourseDetails> {
  readonly #exercise: Exercise;
  readonly #aim: number;
  /** The one step of an example that has a text for each part. */
  readonly #onlyStep?: MethodStep;
  #teaching?: Teaching;
  #cancelShowing?: () => void;

  constructor(
    private readonly chapter: Chapter,
    private readonly game: Refereed<Pattern, Move>,
    private readonly services: Services,
  ) {
    const { record, rules } = game.session;
    this.#exercise = exerciseOf(chapter, record);
    this.#aim = aimOf(chapter, record.start);
    this.#onlyStep = this.#exercise.example?.parts && nextStep(rules.start, rules.goal);
  }

  /** Plays a demonstration as far as its present words go. Asked again in mid-play, it moves on at once. */
  demonstrate(): void {
    const { game } = this;
    const words = this.#narration();
    this.#cancelShowing?.();
    if (this.#exercise.phase !== 'watch' || !this.#teaching) return;
    game.advance(this.#teaching.next);
    this.changed();
    if (this.#narration() !== words) return;
    const { board } = game.session;
    this.#cancelShowing = this.services.clock.after(SHOWN_MOVE_MS, () =>
      game.update(() => game.session.board === board && this.demonstrate()),
    );
  }

  changed(): void {
    const { session } = this.game;
    if (session.isOver) this.#teaching = undefined;
    else if (this.#onlyStep) this.#teaching = followOneStep(session, this.#onlyStep);
    else this.#teaching = followSteps(session, this.#exercise);
  }

  ended(): void {
    const isPassed = this.#exercise.phase === 'alone' && !this.game.session.record.hinted;
    if (isPassed) this.services.saves.write(SAVED_PASSES, this.chapter.id, true);
  }

  details(): CourseDetails {
    const { chapter, services } = this;
    const allDone = this.#onlyStep?.parts.map(({ label, say }) => ({ label, say, state: 'done' as const }));
    return {
      ...{ scene: 'course', chapter, aim: this.#aim, teaching: this.#teaching, ...this.#exercise },
      parts: this.#teaching?.parts ?? allDone ?? [],
      passes: SYLLABUS.map((each) => isPassed(each, services.saves)),
      nextChapter: chapterAfter(chapter, services.saves),
      narration: this.#narration(),
    };
  }

  #narration(): string {
    return narrate(this.chapter, this.#exercise, this.game.session, this.#teaching);
  }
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
  session.teachFrom(teaching?.anchor);
  return teaching;
}

/** What the chapter says about the board as it stands. */
function narrate(
  { trial }: Chapter,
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

/** Why it is this dot, and this trick. A chapter's dots are numbered, so a dot's name tells its place. */
function choice({ trick, subject }: Teaching, { columns }: Pattern): string {
  const number = Number(subject);
  if (trick === 'swap-two') return `Only ${number - 1} and ${number} are left, so use Swap two.`;
  if (trick === 'cycle-three') return `${number} is next and belongs in the last row, so use Cycle three.`;
  if (trick === 'fetch') return `${number} is next and belongs in a middle row, so use Fetch.`;
  if (number <= columns) return `${number} is next and belongs in the top row, so use Slide.`;
  return `${number} is next and nothing in its row is finished yet, so just slide it along.`;
}
