import type { Dots } from '../../drawing/dots.ts';
import { dotsOf } from '../../model/rotation/goal-dots.ts';
import { describeMove, inverse, type Move } from '../../model/rotation/move.ts';
import { countInPlace, type Pattern } from '../../model/rotation/pattern.ts';
import { linkTo } from '../../platform/address-bar.ts';
import type { RotationGame } from '../../play/rotation-game.ts';
import { settingsOf } from '../../play/settings.ts';
import { Applet, type Step } from '../applet.ts';
import { copy } from '../clipboard.ts';
import { block, element, setText } from '../dom.ts';
import type { Offer } from '../widgets/status-line.ts';
import { Timer } from '../widgets/timer.ts';
import { BoardView } from './board-view.ts';
import { GoalView } from './goal-view.ts';
import { MenuBar } from './menu-bar.ts';
import { resultLine, winWords } from './win-words.ts';

/** The scene of the rotation puzzle: menu bar, goal and puzzle. */
export class GradualInsanity extends Applet<Pattern, Move, RotationGame> {
  readonly #menu = new MenuBar(this.context.stage, ({ id }) => this.context.go({ kind: 'pattern', id }));
  readonly #title = element('h2', { className: 'goal-title' });
  readonly #goal = new GoalView(this.context.stage);
  readonly #par = element('span');
  readonly #timer = new Timer();
  readonly #board = new BoardView(this.context.stage, this);
  #dots: Dots = new Map();

  protected parts(): HTMLElement[] {
    this.element.className = 'gradual-insanity';
    this.buttons.scramble.makePrimary();
    const score = block('score', this.counter, block('against', this.#par, this.#timer.element));
    const side = block('side', this.#title, block('goal-room', this.#goal.element), score, this.toolbar);
    return [this.#menu.element, side, block('board-room', this.#board.element)];
  }

  override start(game: RotationGame): void {
    const { goal } = game.session.puzzle;
    this.#dots = dotsOf(goal);
    this.element.style.setProperty('--rows', String(goal.rows));
    this.element.style.setProperty('--columns', String(goal.columns));
    setText(this.#title, `Goal: ${game.title}`);
    this.#goal.show(goal, this.#dots);
    game.onPar = () => {
      this.paint();
      if (this.session.isWon && !this.isReplay) this.say(this.situation());
    };
    super.start(game);
  }

  override stop(): void {
    super.stop();
    this.#timer.show(undefined);
  }

  focusBoard(): void {
    this.#board.focus();
  }

  showMore(): void {
    this.context.withModule(import('../frames/more.ts'), (frames) => frames.moreForDots(this).show());
  }

  protected paintBoard(step?: Step<Move>): void {
    const { session } = this;
    const { board, puzzle, isWon, record } = session;
    const { marksMisplaced, showsTimer } = settingsOf(this.context.saves);
    const hint = this.guide.hintedMove;
    const isResting = isWon || this.isReplay;
    this.#board.show(
      { board, goal: puzzle.goal, dots: this.#dots, marksMisplaced, hint, isWon, isResting },
      step && (step.isBack ? inverse(step.move) : step.move),
    );
    this.#menu.show(this.game.builtIn, this.context.saves);
    setText(this.#par, record.par === null ? '' : `Par ${record.par}`);
    this.#timer.show(showsTimer && !this.isReplay ? session : undefined);
  }

  nameOf(move: Move): string {
    return describeMove(move);
  }

  protected report({ move, isBack }: Step<Move>): string {
    const news = `${isBack ? 'Undone: ' : ''}${describeMove(move)}.`;
    return `${news} ${this.session.record.deal === 'free' ? 'Free play: press Scramble to begin.' : this.#progress()}`;
  }

  protected situation(): string {
    const { isWon, record, moveCount } = this.session;
    if (isWon) return winWords(this.game);
    if (record.deal === 'free') return 'Press Scramble to begin, then restore the goal.';
    if (moveCount > 0) return `Your game goes on. ${this.#progress()}`;
    return this.game.ended
      ? 'Scrambled. Your last game is kept.'
      : 'Match the goal: drag a row or column, or use the arrows beside it.';
  }

  protected offersHints(): boolean {
    return true;
  }

  protected offersAfterWin(): Offer[] {
    const { game, context } = this;
    if (game.place.kind === 'daily') {
      return [
        { label: 'Copy result', accept: () => copy(this, 'Result', resultLine(game, linkTo(game.place))) },
      ];
    }
    const next = game.nextUnsolved;
    return next
      ? [{ label: 'Next pattern', accept: () => context.go({ kind: 'pattern', id: next.id }) }]
      : [];
  }

  #progress(): string {
    const { board, puzzle } = this.session;
    return `${countInPlace(board, puzzle.goal)} of ${board.cells.length} in place.`;
  }
}
