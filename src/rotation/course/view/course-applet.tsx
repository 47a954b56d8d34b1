import './course.css';
import type { ComponentChildren, VNode } from 'preact';
import type { LastMove } from '../../../core/snapshot.ts';
import type { Dots } from '../../../drawing/dots.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { Sound } from '../../../platform/sound.ts';
import { shortcutOf } from '../../../shell/input/keys.ts';
import { Confetti } from '../../../shell/widgets/confetti.tsx';
import { Button, Embedded } from '../../../shell/widgets/elements.tsx';
import { Toolbar } from '../../../shell/widgets/toolbar.tsx';
import { afterMove, BoardApplet, memoized } from '../../board/view/board-applet.tsx';
import { type BoardState, taughtBoard } from '../../board/view/board-state.ts';
import { BoardView } from '../../board/view/board-view.tsx';
import { GoalView } from '../../board/view/goal-view.tsx';
import { GoalPanel } from '../../board/view/panels.tsx';
import { teach } from '../../teach/commands.ts';
import { isTeachingOn } from '../../teach/saved.ts';
import type { Teaching } from '../../teach/teaching.ts';
import type { Demonstration } from '../chapter.ts';
import { nextButtonOf, showMe, watchButtonOf } from '../commands.ts';
import { pageOf } from '../narration.ts';
import type { CourseDetails, CourseSnapshot } from '../referee.ts';
import { ownStateOf } from '../saved.ts';
import { numberOf } from '../syllabus.ts';
import { ChapterBar, CourseCard } from './course-card.tsx';

const SHOWN_SLIDE_MS = 600;
/** A grey that is quiet in both themes. */
const ANY_DOT = { colour: 0xa8a8a8, showsName: false };

/** The scene of the course: its chapters, what this one says, and its board. */
export class CourseApplet extends BoardApplet<CourseDetails> {
  readonly #goal = new GoalView(this.stage, this.page);
  protected readonly board = new BoardView(this.stage, this.controller);
  /** A numbered goal shows only the dots that the exercise is to finish. A picture is always shown whole. */
  readonly #dotsOfAim = memoized(
    (all: Dots, aim: number) =>
      new Map([...all].map(([label, dot]) => [label, Number(label) > aim ? { ...dot, ...ANY_DOT } : dot])),
  );

  /** S and H do what Scramble and Teach me do, and only while those can be used. */
  override pressKey(event: KeyboardEvent): boolean {
    const shortcut = shortcutOf(event);
    if (shortcut !== 'hint' && shortcut !== 'scramble') return super.pressKey(event);
    if (!this.shown || this.shown.isOver || this.shown.details.phase !== 'alone') return true;
    if (shortcut === 'hint') teach(this.controller, !isTeachingOn(this.shown.record));
    else this.controller.scramble();
    return true;
  }

  protected override classOf(): string {
    return 'course';
  }

  protected view(snapshot: CourseSnapshot): VNode {
    const { page } = this;
    const { details } = snapshot;
    return (
      <>
        <ChapterBar page={page} snapshot={snapshot} />
        <div class="side">
          <CourseCard page={page} snapshot={snapshot} />
          <GoalPanel goal={this.#goal} snapshot={snapshot} />
        </div>
        <Embedded part={this.board.element} />
        {details.endsCourse && snapshot.isFreshWin && <Confetti />}
        <Toolbar>
          {details.phase === 'watch' ? this.#nextButton(snapshot, 'wide') : this.historyButtons(snapshot)}
          {details.phase === 'alone' ? this.#aloneButtons(snapshot) : this.#watchButton(snapshot)}
        </Toolbar>
      </>
    );
  }

  /** The buttons that lead through the chapter stand beside the status line, so that Undo keeps its place. */
  protected override offers(snapshot: CourseSnapshot): ComponentChildren {
    const { controller } = this;
    const { isOver, details } = snapshot;
    if (isOver && details.phase !== 'watch') return this.#nextButton(snapshot);
    const isAlone = details.phase === 'alone';
    // Starting again would lose the moves on this board, so it is offered only before the first.
    if (isAlone && snapshot.record.moves.length > 0) return null;
    return (
      <Button
        key={details.phase}
        data-once
        onPress={() => (isAlone ? controller.startOver() : controller.scramble())}
      >
        {isAlone ? 'Start the lesson again' : 'Skip to doing it alone'}
      </Button>
    );
  }

  protected override winSound({ details }: CourseSnapshot): Sound {
    return details.endsCourse ? 'fanfare' : 'win';
  }

  protected boardStateOf({ details, board, goal, isOver }: CourseSnapshot): Partial<BoardState> {
    return {
      ...(details.teaching ? taughtBoard(details.teaching) : { settled: details.finished.cells }),
      isWon: isOver && board.equals(goal),
      slideMs: details.phase === 'watch' ? SHOWN_SLIDE_MS : undefined,
    };
  }

  protected override showBoard(snapshot: CourseSnapshot, made?: LastMove<Move>): void {
    super.showBoard(snapshot, made);
    this.#goal.show(snapshot.goal, this.#dotsOfAim(this.dotsFor(snapshot), snapshot.details.aim));
  }

  /** The card has the chapter's words, so this only says where things stand. */
  protected describe(snapshot: CourseSnapshot): ComponentChildren {
    const { details, isOver, board, record } = snapshot;
    const { phase, example, teaching, aim, finished, chapter, endsCourse } = details;
    if (phase === 'watch') return afterMove(snapshot, demonstrationWords(example, board, teaching));
    if (teaching) return teaching.news;
    if (!isOver) {
      const count = `${finished.count} of ${aim} finished${record.hinted ? ', with help' : ''}.`;
      return afterMove(snapshot, finished.isWhole ? count : `${count} Some squares still have to go back.`);
    }
    if (phase === 'guided') return 'Goal achieved.';
    if (record.result?.hinted) return 'Goal achieved, with help.';
    return `Goal achieved: ${endsCourse ? 'the whole course' : `lesson ${numberOf(chapter)}`} is done.`;
  }

  #nextButton(snapshot: CourseSnapshot, className?: string): VNode {
    const { isOver } = snapshot;
    const next = isOver ? nextButtonOf(snapshot) : { label: 'Show me', go: showMe };
    return (
      <Button
        isPrimary
        class={className}
        data-once={isOver || undefined}
        onPress={() => next.go(this.controller)}
      >
        {next.label}
      </Button>
    );
  }

  #aloneButtons({ record, isOver }: CourseSnapshot): VNode {
    const { controller } = this;
    const isTaught = isTeachingOn(record);
    return (
      <>
        <Button isEnabled={!isOver} onPress={() => controller.scramble()}>
          Scramble
        </Button>
        <Button isEnabled={!isOver} aria-pressed={isTaught} onPress={() => teach(controller, !isTaught)}>
          Teach me
        </Button>
      </>
    );
  }

  #watchButton(snapshot: CourseSnapshot): VNode {
    const { controller } = this;
    const { details, record, moveCount } = snapshot;
    const button = watchButtonOf(snapshot);
    const isAtFirstWords = details.phase === 'watch' && moveCount === 0 && !ownStateOf(record).waiting;
    return (
      <Button class="wide" data-once isEnabled={!isAtFirstWords} onPress={() => button.go(controller)}>
        {button.label}
      </Button>
    );
  }
}

function demonstrationWords(example: Demonstration, board: Pattern, teaching?: Teaching): string {
  if (!teaching) return 'End of the demonstration.';
  const page = pageOf(example, board, teaching.next) + 1;
  return page > 0 ? `Demonstration, page ${page} of ${example.script.length}.` : 'Demonstration.';
}
