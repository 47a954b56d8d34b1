import './gradual-insanity.css';
import type { Step } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { block, element, setAttribute, setText } from '../../../platform/dom.ts';
import { Button } from '../../../shell/widgets/button.ts';
import type { News, Offer } from '../../../shell/widgets/status-line.ts';
import { Timer } from '../../../shell/widgets/timer.ts';
import { BoardApplet } from '../../board/view/board-applet.ts';
import { BoardView } from '../../board/view/board-view.ts';
import { GoalView } from '../../board/view/goal-view.ts';
import { loadMethod } from '../../teach/tutor.ts';
import { TeachCard, taughtBoard } from '../../teach/view/teach-card.ts';
import { openScrambled } from '../commands.ts';
import type { PlayDetails } from '../referee.ts';
import { GoalPanel } from './goal-panel.ts';
import { MenuBar } from './menu-bar.ts';
import { ResultCard } from './result-card.ts';
import { describePlay, type PlaySnapshot } from './words.ts';

/** The scene of ordinary play: menu bar, goal and puzzle. */
export class GradualInsanity extends BoardApplet<PlayDetails> {
  readonly #menu = new MenuBar(this.stage, (id) => this.page.go(`pattern=${id}`));
  readonly #panel = new GoalPanel(this.stage);
  readonly #title = element('h2', { className: 'goal-title' });
  readonly #goal = new GoalView(this.stage);
  readonly #par = element('span');
  readonly #timer = new Timer();
  readonly #result = new ResultCard(this.page, (id) => openScrambled(this.controller, id));
  readonly #teaching = new TeachCard();
  readonly #teachMe = new Button('Teach me', () => this.#switchTeaching());
  protected readonly board = new BoardView(this.stage, this.controller);

  /** On the very first visit, until the first scramble. */
  #offersCourse = this.page.isFirstVisit;

  protected parts(): HTMLElement[] {
    this.element.classList.add('gradual-insanity');
    this.toolbar.append(this.#teachMe.element);
    const against = block('against', this.#par, this.#timer.element);
    this.#panel.element.append(
      this.#title,
      this.#goal.room,
      this.counter.element,
      against,
      this.#result.element,
    );
    const side = block('side', this.#panel.element, this.#teaching.element);
    return [this.#menu.element, this.board.element, side, this.toolbar];
  }

  override stop(): void {
    super.stop();
    this.#timer.show();
  }

  protected paintScene(snapshot: PlaySnapshot, step?: Step<Move>): void {
    const { details, record, settings, mode, can, isOver, title } = snapshot;
    const isTaught = record.taughtFrom !== undefined;
    this.element.classList.toggle('won', isOver);
    this.element.classList.toggle('taught', details.teaching !== undefined);
    this.element.classList.toggle('daily', details.daily !== undefined);
    this.#menu.show(details);
    this.#panel.show(isOver);
    setText(this.#title, isOver ? title : `Goal: ${title}`);
    this.#goal.show(snapshot.goal, this.dotsFor(snapshot));
    setText(this.#par, record.par === null || isOver ? '' : `Par ${record.par}`);
    this.#timer.show(
      settings.showsTimer && mode.clock !== 'none' ? record.playedMs : undefined,
      snapshot.isTiming,
    );
    const hasPrimary = this.#result.show(snapshot);
    this.#teaching.show(details.teaching);
    this.buttons.scramble.show({ isPrimary: record.deal === 'free' || (isOver && !hasPrimary) });
    this.buttons.hint.show({ isEnabled: can.hint });
    this.#teachMe.show({ isEnabled: can.hint, isPrimary: details.suggestsTeaching });
    setAttribute(this.#teachMe.element, 'aria-pressed', String(isTaught));
    this.paintBoard(snapshot, step, taughtBoard(details.teaching, snapshot.hint === undefined));
  }

  protected describe(snapshot: PlaySnapshot): News {
    return describePlay(snapshot);
  }

  protected override offers(snapshot: PlaySnapshot): Offer[] {
    const offers = super.offers(snapshot);
    this.#offersCourse &&= snapshot.record.deal === 'free';
    return this.#offersCourse && offers.length === 0
      ? [{ label: 'Learn', accept: () => this.page.go('learn') }]
      : offers;
  }

  #switchTeaching(): void {
    if (this.shown?.record.taughtFrom !== undefined) this.controller.teach(false);
    else this.page.withModule(loadMethod(), () => this.controller.teach(true));
  }
}
