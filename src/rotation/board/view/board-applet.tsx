import type { ComponentChildren, VNode } from 'preact';
import { WatchTheirsButton } from '../../../common/view/challenge-parts.tsx';
import { chosen } from '../../../core/settings.ts';
import type { LastMove, Snapshot } from '../../../core/snapshot.ts';
import { type Dots, withQuietMarks } from '../../../drawing/dots.ts';
import { dotsOf, isEmoji } from '../../../model/rotation/label.ts';
import { describeMove, inverse, type Move } from '../../../model/rotation/move.ts';
import { countInPlace, type Pattern } from '../../../model/rotation/pattern.ts';
import { LAST_GAME_IS_KEPT } from '../../../model/words.ts';
import { Applet } from '../../../shell/applet.tsx';
import { ForScreenReader } from '../../../shell/widgets/elements.tsx';
import { isTeachingOn } from '../../teach/saved.ts';
import { STRONG_MARKS } from '../settings.ts';
import type { BoardState } from './board-state.ts';
import type { BoardView } from './board-view.tsx';
import { harmlessDrag } from './hand.tsx';

type BoardSnapshot<Details = unknown> = Snapshot<Pattern, Move, Details>;
type Marks = 'strong' | 'quiet' | 'none';

const wantsContrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');

/** What every scene with a board of dots has: patterns, riddles, the course and Race. */
export abstract class BoardApplet<Details> extends Applet<Pattern, Move, Details> {
  protected abstract override readonly board: BoardView;
  readonly #marked = memoized(marked);
  protected readonly moveSound = 'tick';

  override init(): this {
    wantsContrast.addEventListener('change', () => this.repaint());
    return super.init();
  }

  /**
   * Teach me counts as a hint, so a new try begins without it, and the player is told. In a guided lesson it never
   * counted.
   */
  override paint(snapshot: BoardSnapshot<Details>): void {
    const before = this.shown?.record;
    const { record } = snapshot;
    const isNewTry = snapshot.board !== this.shown?.board && record.moves.length === 0;
    const wasTaught = before?.hinted && isTeachingOn(before) && before.goal === record.goal;
    super.paint(snapshot);
    if (isNewTry && wasTaught && !isTeachingOn(record))
      this.say(`Teach me is off for this new start.${snapshot.can.bringBack ? ` ${LAST_GAME_IS_KEPT}` : ''}`);
  }

  override pressKey(event: KeyboardEvent): boolean {
    return this.board.pressKey(event) || super.pressKey(event);
  }

  /** What the scene adds to the board, or changes. */
  protected abstract boardStateOf(snapshot: BoardSnapshot<Details>): Partial<BoardState>;

  protected override offers(snapshot: BoardSnapshot<Details>): ComponentChildren {
    return (
      <>
        <WatchTheirsButton page={this.page} snapshot={snapshot} />
        {super.offers(snapshot)}
      </>
    );
  }

  protected nameOf(move: Move): string {
    return describeMove(move);
  }

  protected showBoard(snapshot: BoardSnapshot<Details>, made?: LastMove<Move>): void {
    const { board, goal, can, hint, isBoardHidden, isJustScrambled } = snapshot;
    this.element.style.setProperty('--aspect', String(goal.columns / goal.rows));
    const state: BoardState = {
      board,
      goal,
      dots: this.dotsFor(snapshot),
      isHidden: isBoardHidden,
      isDisabled: !can.move,
      isWon: showsWin(snapshot),
      move: made && (made.isBack ? inverse(made.move) : made.move),
      animatesScramble: isJustScrambled,
      marked: hint?.kind === 'move' ? hint.move : undefined,
      ...this.boardStateOf(snapshot),
    };
    // A hand would only confuse where Scramble comes first, or where the board already points to something.
    const isPointing = (state.marked ?? state.shaded ?? state.held) !== undefined;
    const needsHand = this.page.hasNeverMoved && can.move && snapshot.record.deal !== 'free' && !isPointing;
    this.board.show({ hand: needsHand ? harmlessDrag(board, goal) : undefined, ...state });
  }

  protected dotsFor(snapshot: BoardSnapshot<Details>): Dots {
    const isStrong = chosen(snapshot.settings, STRONG_MARKS) || wantsContrast.matches;
    return this.#marked(snapshot.goal, isStrong ? 'strong' : showsWin(snapshot) ? 'none' : 'quiet');
  }
}

/**
 * Wraps `make`, so that the same arguments as last time give the same object. The canvas then knows that it need
 * not repaint.
 */
export function memoized<Inputs extends unknown[]>(make: (...inputs: Inputs) => Dots): typeof make {
  let last: { inputs: Inputs; dots: Dots } | undefined;
  return (...inputs) => {
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, dots: make(...inputs) };
    return last.dots;
  };
}

function marked(goal: Pattern, marks: Marks): Dots {
  const dots = marks === 'quiet' ? withQuietMarks(dotsOf(goal), goal.cells) : dotsOf(goal);
  return new Map(
    [...dots].map(([label, dot]) => {
      const emoji = isEmoji(label) ? label : undefined;
      return [label, { ...dot, emoji, mark: emoji || marks === 'none' ? undefined : dot.mark }];
    }),
  );
}

/** The win may be the player's own or a replay's. */
function showsWin({ isAtGoal, isOver, mode }: BoardSnapshot): boolean {
  return isAtGoal && (isOver || mode.moves === 'recorded');
}

/** Status text that begins with the last move. That part is only for screen readers, as others have seen the move. */
export function afterMove({ lastMove }: BoardSnapshot, rest: string): VNode {
  return (
    <>
      {lastMove && (
        <ForScreenReader>{`${lastMove.isBack ? 'Undone: ' : ''}${describeMove(lastMove.move)}. `}</ForScreenReader>
      )}
      {rest}
    </>
  );
}

export function dotsInPlace({ board, goal }: BoardSnapshot): string {
  return `${countInPlace(board, goal)} of ${board.cells.length} in place.`;
}
