import './course.css';
import type { ComponentChildren, VNode } from 'preact';
import type { LastMove } from '../../../core/snapshot.ts';
import type { Dots } from '../../../drawing/dots.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { shortcutOf } from '../../../shell/input/keys.ts';
import { Button, Live } from '../../../shell/widgets/elements.tsx';
import { Counter, Toolbar } from '../../../shell/widgets/painted.tsx';
import { cellsBetween, runLength } from '../../../solver/method/cells.ts';
import { afterMove, BoardApplet, remembering } from '../../board/view/board-applet.tsx';
import { BoardView } from '../../board/view/board-view.ts';
import type { BoardLook } from '../../board/view/dot-paint.ts';
import { GoalView } from '../../board/view/goal-view.ts';
import { taughtBoard, teachingNews } from '../../teach/view/teach-card.tsx';
import { onwardFrom, showMe } from '../commands.ts';
import type { CourseDetails, CourseSnapshot } from '../referee.ts';
import { numberOf } from '../syllabus.ts';
import { ChapterBar, CourseCard } from './course-card.tsx';

const SHOWN_SLIDE_MS = 600;
/** A grey that is quiet in both themes. */
const ANY_DOT = { colour: 0xa8a8a8, showsName: false };

/** The scene of the course: its chapters, what this one says, and its board. */
export class CourseApplet extends BoardApplet<CourseDetails> {
  readonly #goal = new GoalView(this.stage);
  protected readonly board = new BoardView(this.stage, this.controller);
  /** The goal shows only the dots that the exercise is to finish. */
  readonly #dotsOfAim = remembering(
    (all: Dots, aim: number) =>
      new Map([...all].map(([label, dot]) => [label, Number(label) > aim ? { ...dot, ...ANY_DOT } : dot])),
  );

  /** S and H do what Scramble and Teach me do, and only while those are there. */
  override pressKey(event: KeyboardEvent): boolean {
    const shortcut = shortcutOf(event);
    if (shortcut !== 'hint' && shortcut !== 'scramble') return super.pressKey(event);
    if (!this.shown || !isAlone(this.shown)) return true;
    if (shortcut === 'hint') this.controller.teach(this.shown.record.taughtFrom === undefined);
    else this.controller.scramble();
    return true;
  }

  protected classOf(): string {
    return 'board-scene course';
  }

  protected view(snapshot: CourseSnapshot): VNode {
    const { page, controller } = this;
    const { details, record, isOver, moveCount } = snapshot;
    const isTaught = record.taughtFrom !== undefined;
    const onward = isOver ? onwardFrom(snapshot) : { label: 'Show me', go: showMe };
    return (
      <>
        <ChapterBar page={page} snapshot={snapshot} />
        <div class="side">
          <CourseCard {...details} />
          <div class="aim">
            <p aria-hidden="true">Goal</p>
            <Live part={this.#goal.room} />
            <Counter moves={moveCount} />
          </div>
        </div>
        <Live part={this.board.element} />
        <Toolbar>
          {/* The second half of a double tap on the way on lands on Undo or Redo, which do nothing on a new board. */}
          {isOver || details.phase === 'watch' ? (
            <Button isPrimary class="wide" ref={this.takeKeyboard} onPress={() => onward.go(controller)}>
              {onward.label}
            </Button>
          ) : (
            this.historyButtons(snapshot)
          )}
          {isAlone(snapshot) ? (
            <>
              <Button onPress={() => controller.scramble()}>Scramble</Button>
              <Button aria-pressed={isTaught} onPress={() => controller.teach(!isTaught)}>
                Teach me
              </Button>
            </>
          ) : (
            <Button
              class="wide"
              isEnabled={details.phase !== 'watch' || moveCount > 0}
              onPress={() => controller.startOver()}
            >
              Watch again
            </Button>
          )}
        </Toolbar>
      </>
    );
  }

  protected lookOf({ details, board, goal, isOver }: CourseSnapshot): Partial<BoardLook> {
    return {
      ...taughtBoard(details.teaching),
      settled: isOver ? cellsBetween(0, runLength(board.cells, goal.cells)) : details.teaching?.settled,
      isClosed: isOver && board.equals(goal),
      slideMs: details.phase === 'watch' ? SHOWN_SLIDE_MS : undefined,
    };
  }

  protected override paintBoard(snapshot: CourseSnapshot, made?: LastMove<Move>): void {
    super.paintBoard(snapshot, made);
    this.#goal.show(snapshot.goal, this.#dotsOfAim(this.dotsFor(snapshot), snapshot.details.aim));
  }

  /** In a demonstration the card has both sentences, so this has none. */
  protected describe(snapshot: CourseSnapshot): ComponentChildren {
    const { details, isOver, board, goal, record } = snapshot;
    const { phase, teaching, aim, chapter, passes } = details;
    if (phase === 'watch') return afterMove(snapshot, demonstrationWords(details));
    if (teaching) return teachingNews(teaching);
    if (!isOver) {
      const finished = `${runLength(board.cells, goal.cells)} of ${aim} finished`;
      return afterMove(snapshot, `${finished}${record.hinted ? ', with help' : ''}.`);
    }
    if (phase === 'guided') return 'Goal achieved.';
    if (record.result?.hinted) return 'Goal achieved, with help.';
    return `Goal achieved: ${passes.every(Boolean) ? 'the whole course' : `lesson ${numberOf(chapter)}`} is done.`;
  }
}

function isAlone({ isOver, details }: CourseSnapshot): boolean {
  return !isOver && details.phase === 'alone';
}

function demonstrationWords({ teaching, example }: CourseDetails): string {
  if (!teaching) return 'End of the demonstration';
  const part = teaching.parts.findIndex(({ state }) => state === 'now') + 1;
  return example?.parts ? `Demonstration, part ${part} of ${teaching.parts.length}` : teaching.heading;
}
