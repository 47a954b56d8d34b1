import './course.css';
import type { Step } from '../../../core/snapshot.ts';
import type { Dots } from '../../../drawing/dots.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { block, element, setAttribute, setText } from '../../../platform/dom.ts';
import { shortcutOf } from '../../../shell/input/keys.ts';
import { Button } from '../../../shell/widgets/button.ts';
import type { News } from '../../../shell/widgets/status-line.ts';
import { cellsBetween, runLength } from '../../../solver/method/cells.ts';
import { BoardApplet } from '../../board/view/board-applet.ts';
import { BoardView } from '../../board/view/board-view.ts';
import { GoalView } from '../../board/view/goal-view.ts';
import { taughtBoard } from '../../teach/view/teach-card.ts';
import { type CourseSnapshot, Demonstrator, onwardFrom } from '../commands.ts';
import type { CourseDetails } from '../referee.ts';
import { CourseCard } from './course-card.ts';
import { LessonBar } from './lesson-bar.ts';
import { describeCourse } from './words.ts';

const SHOWN_SLIDE_MS = 600;
/** A grey that is quiet in both themes. */
const ANY_DOT = { colour: 0xa8a8a8, showsName: false };

/** The scene of the course: the lessons, what this one says, and its board. */
export class CourseApplet extends BoardApplet<CourseDetails> {
  readonly #bar = new LessonBar(this.page);
  readonly #card = new CourseCard();
  readonly #goal = new GoalView(this.stage);
  readonly #demonstrator = new Demonstrator(this.controller, () => this.shown);
  readonly #primary = new Button('', () => {
    if (this.shown?.isOver) onwardFrom(this.shown).go(this.controller);
    else this.#demonstrator.play();
  });
  readonly #watchAgain = new Button('Watch again', () => this.controller.startOver());
  readonly #teachMe = new Button('Teach me', () => this.#switchTeaching());
  #goalDots?: { readonly all: Dots; readonly aim: number; readonly dots: Dots };
  protected readonly board = new BoardView(this.stage, this.controller);

  protected parts(): HTMLElement[] {
    const { undo, redo, scramble } = this.buttons;
    this.element.classList.add('course');
    // The second half of a double tap on the way on lands on Undo or Redo, which do nothing on a new board.
    const order = [this.#primary, undo, redo, this.#watchAgain, scramble, this.#teachMe];
    this.toolbar.replaceChildren(...order.map((button) => button.element));
    const aim = block(
      'aim',
      element('p', { ariaHidden: 'true' }, 'Goal'),
      this.#goal.room,
      this.counter.element,
    );
    const side = block('side', this.#card.element, aim);
    return [this.#bar.element, side, this.board.element, this.toolbar];
  }

  /** S and H do what Scramble and Teach me do, and only while those are there. */
  override pressKey(event: KeyboardEvent): boolean {
    const shortcut = shortcutOf(event);
    if (shortcut !== 'hint' && shortcut !== 'scramble') return super.pressKey(event);
    const button = shortcut === 'hint' ? this.#teachMe : this.buttons.scramble;
    if (!button.element.hidden) button.element.click();
    return true;
  }

  protected paintScene(snapshot: CourseSnapshot, step?: Step<Move>): void {
    const { details, board, goal, isOver } = snapshot;
    this.#bar.show(details);
    this.#card.show(details);
    this.#goal.show(goal, this.#dotsOfAim(snapshot));
    this.#paintButtons(snapshot);
    this.paintBoard(snapshot, step, {
      ...taughtBoard(details.teaching),
      settled: isOver ? cellsBetween(0, runLength(board.cells, goal.cells)) : details.teaching?.settled,
      isClosed: isOver && board.equals(goal),
      slideMs: details.phase === 'watch' ? SHOWN_SLIDE_MS : undefined,
    });
  }

  protected describe(snapshot: CourseSnapshot): News {
    return describeCourse(snapshot);
  }

  #paintButtons(snapshot: CourseSnapshot): void {
    const { details, record, can, isOver, moveCount } = snapshot;
    const isLed = isOver || details.phase === 'watch';
    const isAlone = !isOver && details.phase === 'alone';
    const isNewlyLed = isLed && this.#primary.element.hidden;
    setText(this.#primary.element, isOver ? onwardFrom(snapshot).label : 'Show me');
    this.#primary.show({ isHidden: !isLed, isPrimary: true });
    this.buttons.undo.show({ isHidden: isLed, isEnabled: can.undo });
    this.buttons.redo.show({ isHidden: isLed, isEnabled: can.redo });
    this.#watchAgain.show({ isHidden: isAlone, isEnabled: details.phase !== 'watch' || moveCount > 0 });
    this.buttons.scramble.show({ isHidden: !isAlone });
    this.#teachMe.show({ isHidden: !isAlone });
    setAttribute(this.#teachMe.element, 'aria-pressed', String(record.taughtFrom !== undefined));
    // The keyboard goes to the way on, once the board's cursor has ridden along with the last move.
    if (isNewlyLed && this.board.element.contains(document.activeElement))
      queueMicrotask(() => this.#primary.element.focus());
  }

  #switchTeaching(): void {
    this.controller.teach(this.shown?.record.taughtFrom === undefined);
  }

  /** The goal shows only the dots that the exercise is to finish. */
  #dotsOfAim(snapshot: CourseSnapshot): Dots {
    const [all, { aim }] = [this.dotsFor(snapshot), snapshot.details];
    if (all !== this.#goalDots?.all || aim !== this.#goalDots.aim) {
      const dots = new Map(
        [...all].map(([label, dot]) => [label, Number(label) > aim ? { ...dot, ...ANY_DOT } : dot]),
      );
      this.#goalDots = { all, aim, dots };
    }
    return this.#goalDots.dots;
  }
}
