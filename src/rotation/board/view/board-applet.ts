import type { Snapshot, Step } from '../../../core/snapshot.ts';
import { type Dots, withQuietMarks } from '../../../drawing/dots.ts';
import { dotsOf } from '../../../model/rotation/label.ts';
import { describeMove, inverse, type Move } from '../../../model/rotation/move.ts';
import { countInPlace, type Pattern } from '../../../model/rotation/pattern.ts';
import { Applet } from '../../../shell/applet.ts';
import type { News } from '../../../shell/widgets/status-line.ts';
import type { BoardScene } from './board-scene.ts';
import type { BoardView } from './board-view.ts';

export type BoardSnapshot<Details> = Snapshot<Pattern, Move, Details>;

const wantsContrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');

/** What every scene with a board of dots has: ordinary play, the course and Race. */
export abstract class BoardApplet<Details> extends Applet<Pattern, Move, Details> {
  protected abstract readonly board: BoardView;
  #dots?: { readonly goal: Pattern; readonly marks: Marks; readonly dots: Dots };

  override init(): this {
    this.element.classList.add('board-scene');
    wantsContrast.addEventListener('change', () => this.shown && this.paint(this.shown));
    return super.init();
  }

  focusBoard(): void {
    this.board.focus();
  }

  override pressKey(event: KeyboardEvent): boolean {
    return this.board.pressKey(event) || super.pressKey(event);
  }

  protected nameOf(move: Move): string {
    return describeMove(move);
  }

  /** Shows the snapshot's board, with whatever the scene adds to it or changes. */
  protected paintBoard(
    snapshot: BoardSnapshot<Details>,
    step?: Step<Move>,
    own: Partial<BoardScene> = {},
  ): void {
    const { board, goal, can, hint, settings, isBoardHidden } = snapshot;
    this.element.style.setProperty('--aspect', String(goal.columns / goal.rows));
    const scene = {
      board,
      goal,
      dots: this.dotsFor(snapshot),
      isHidden: isBoardHidden,
      isResting: !can.move,
      isClosed: isSolved(snapshot),
      marksMisplaced: settings.marksMisplaced,
      marked: hint?.kind === 'move' ? hint.move : undefined,
    };
    this.board.show({ ...scene, ...own }, step && (step.isBack ? inverse(step.move) : step.move));
  }

  /** The same object for as long as the dots look the same, so that a view can tell. */
  protected dotsFor(snapshot: BoardSnapshot<Details>): Dots {
    const { goal, settings } = snapshot;
    const marks =
      settings.strongMarks || wantsContrast.matches ? 'strong' : isSolved(snapshot) ? 'none' : 'quiet';
    if (goal !== this.#dots?.goal || marks !== this.#dots.marks)
      this.#dots = { goal, marks, dots: marked(goal, marks) };
    return this.#dots.dots;
  }
}

type Marks = 'strong' | 'quiet' | 'none';

function marked(goal: Pattern, marks: Marks): Dots {
  const dots = dotsOf(goal);
  if (marks === 'none') return new Map([...dots].map(([label, dot]) => [label, { ...dot, mark: undefined }]));
  return marks === 'quiet' ? withQuietMarks(dots, goal.cells) : dots;
}

/** Whether the board shows a win, the player's own or a replay's. */
function isSolved({ isAtGoal, isOver, mode }: BoardSnapshot<unknown>): boolean {
  return isAtGoal && (isOver || mode.moves === 'recorded');
}

/** Eyes have seen the last move, so only a screen reader is told of it before the rest. */
export function afterMove({ step }: BoardSnapshot<unknown>, rest: string): News {
  return step ? [{ unseen: `${step.isBack ? 'Undone: ' : ''}${describeMove(step.move)}. ` }, rest] : rest;
}

export function dotsInPlace({ board, goal }: BoardSnapshot<unknown>): string {
  return `${countInPlace(board, goal)} of ${board.cells.length} in place.`;
}
