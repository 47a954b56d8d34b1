import './race.css';
import type { Step } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import { block, setText } from '../../../platform/dom.ts';
import { Button } from '../../../shell/widgets/button.ts';
import type { News, Offer } from '../../../shell/widgets/status-line.ts';
import { BoardApplet } from '../../board/view/board-applet.ts';
import { BoardView } from '../../board/view/board-view.ts';
import type { RaceDetails } from '../level.ts';
import { type Race, raceAddress } from '../race.ts';
import { raceArrowOf } from './keys.ts';
import { QuickSizes } from './quick-sizes.ts';
import { RaceBar } from './race-bar.ts';
import { RaceBoard } from './race-board.ts';
import { RaceButtons } from './race-buttons.ts';
import { Readout } from './readout.ts';
import { ReplayPanel } from './replay-panel.ts';
import { ResultsPanel } from './results-panel.ts';
import { describeRace, type RaceSnapshot } from './words.ts';

/** The scene of a race, and of the replay of one of its solves. */
export class RaceApplet extends BoardApplet<RaceDetails> {
  protected readonly board = new BoardView(this.stage, this.controller, raceArrowOf);
  readonly #look = new RaceBoard();
  readonly #bar = new RaceBar(this.page, (race) => this.#go(race));
  readonly #sizes = new QuickSizes((race) => this.#go(race));
  readonly #readout = new Readout(this.counter.element, this.controller.services.clock);
  readonly #results = new ResultsPanel(this.page);
  readonly #replay = new ReplayPanel(this.controller);
  readonly #own = new RaceButtons(this.controller, () => this.focusBoard());
  readonly #resultsButton = new Button('Results', () => this.#openResults());

  protected parts(): HTMLElement[] {
    const { scramble, play, done } = this.#own;
    const { undo, redo } = this.buttons;
    const { averages, solves } = this.#results;
    this.element.classList.add('race');
    // A button that was clicked, even in the header, would otherwise keep Enter and Space for itself.
    this.stage.element.addEventListener(
      'click',
      ({ detail, target }) => this.shown && detail > 0 && this.#isButton(target) && this.focusBoard(),
    );
    // Done stands well away from Scramble, which would throw the solve away.
    this.toolbar.replaceChildren(
      ...[scramble, this.#resultsButton, undo, play, redo, done].map((each) => each.element),
    );
    const side = block('side', this.#bar.element, this.#readout.element);
    side.append(averages, solves.element, this.#replay.chart, this.#replay.pauses);
    return [this.#sizes.element, this.board.element, side, this.toolbar];
  }

  override start(snapshot: RaceSnapshot): void {
    super.start(snapshot);
    if (this.#isButton(document.activeElement)) this.focusBoard();
  }

  override stop(): void {
    super.stop();
    this.#readout.stop();
  }

  override pressKey(event: KeyboardEvent): boolean {
    const isOnButton = this.#isButton(event.target);
    if (event.key === 'Enter') this.#own.pressEnter(event, isOnButton);
    if (event.key === 'Enter' || event.key === ' ') return !isOnButton;
    if (event.key === 'Escape' && this.shown?.details.replayed) this.#bar.endReplay();
    // Of the usual shortcuts only Undo and Redo remain, since S and H are arrows here.
    return event.ctrlKey || event.metaKey ? super.pressKey(event) : this.board.pressKey(event);
  }

  protected paintScene(snapshot: RaceSnapshot, step?: Step<Move>): void {
    const { race, results, replayed } = snapshot.details;
    const isReplay = replayed !== undefined;
    this.element.classList.toggle('replaying', isReplay);
    this.#results.averages.hidden = this.#results.solves.element.hidden = isReplay;
    this.#replay.chart.hidden = this.#replay.pauses.hidden = !isReplay;
    this.#bar.show(snapshot);
    this.#sizes.show(race);
    this.#readout.show(snapshot, step);
    this.#results.show(results);
    if (replayed) this.#replay.show(snapshot, replayed);
    this.#own.show(snapshot);
    this.#resultsButton.show({ isHidden: isReplay });
    setText(this.buttons.undo.element, isReplay ? 'Step back' : 'Undo');
    setText(this.buttons.redo.element, isReplay ? 'Step forward' : 'Redo');
    this.paintBoard(snapshot, step, this.#look.sceneOf(snapshot, this.dotsFor(snapshot)));
  }

  protected describe(snapshot: RaceSnapshot): News {
    return describeRace(snapshot);
  }

  protected override offers({ details: { results, replayed } }: RaceSnapshot): Offer[] {
    if (replayed || !results.canUndelete) return [];
    const accept = (): unknown => results.undelete().then(() => this.say('The solve is back.'));
    return [{ label: 'Undo delete', accept }];
  }

  /** The board's edges do not count: Enter and Space are the race's own keys there. */
  #isButton(target: EventTarget | null): boolean {
    return (
      target instanceof Element && target.closest('button') !== null && !this.board.element.contains(target)
    );
  }

  #go(race: Race): void {
    this.focusBoard();
    this.page.go(raceAddress(race));
  }

  #openResults(): void {
    this.page.withModule(import('./results-frame.ts'), ({ ResultsFrame }) => {
      if (this.shown) new ResultsFrame(this.page, this.shown.details.results, this.#results.solves).show();
    });
  }
}
