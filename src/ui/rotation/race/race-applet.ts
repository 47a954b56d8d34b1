import './race.css';
import type { Move } from '../../../model/rotation/move.ts';
import { timeOf } from '../../../platform/clock.ts';
import type { RaceDetails } from '../../../play/rotation/race/place.ts';
import { type Race, raceAddress } from '../../../play/rotation/race/race.ts';
import type { Step } from '../../../play/snapshot.ts';
import { block, setText } from '../../dom.ts';
import { Button } from '../../widgets/button.ts';
import type { News, Offer } from '../../widgets/status-line.ts';
import { BoardView } from '../board/board-view.ts';
import { BoardApplet } from '../board-applet.ts';
import { EnterKey, raceArrowOf } from './keys.ts';
import { QuickSizes } from './quick-sizes.ts';
import { RaceBar } from './race-bar.ts';
import { RaceBoard } from './race-board.ts';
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
  readonly #enter = new EnterKey();
  readonly #own = {
    scramble: new Button('Scramble', (event) => this.#scramble(event)),
    play: new Button('Play', () => this.#playOrPause()),
    done: new Button('Done', (event) => this.#done(event)),
    results: new Button('Results', () => this.#openResults()),
  };

  protected parts(): HTMLElement[] {
    const { scramble, play, done, results } = this.#own;
    const { undo, redo } = this.buttons;
    const { averages, solves } = this.#results;
    this.element.classList.add('race');
    // Done stands well away from Scramble, which would throw the solve away.
    this.toolbar.replaceChildren(...[scramble, results, undo, play, redo, done].map((each) => each.element));
    const side = block('side', this.#bar.element, this.#readout.element);
    side.append(averages, solves.element, this.#replay.chart, this.#replay.pauses);
    return [this.#sizes.element, this.board.element, side, this.toolbar];
  }

  override stop(): void {
    super.stop();
    this.#readout.stop();
  }

  override pressKey(event: KeyboardEvent): boolean {
    const target = event.target as Element;
    const isOnControl = target.closest('button') && !this.board.element.contains(target);
    if (event.key === 'Enter' || event.key === ' ') {
      if (event.key === 'Enter' && !isOnControl) this.#pressEnter(event);
      return !isOnControl;
    }
    if (event.key === 'Escape' && this.shown?.details.replayed) this.#bar.endReplay();
    // Of the usual shortcuts only Undo and Redo remain, since S and H are arrows here.
    return event.ctrlKey || event.metaKey ? super.pressKey(event) : this.board.pressKey(event);
  }

  protected paintScene(snapshot: RaceSnapshot, step?: Step<Move>): void {
    const { race, results, replayed } = snapshot.details;
    if (step) this.#enter.moved();
    this.element.classList.toggle('replaying', replayed !== undefined);
    this.#results.averages.hidden = this.#results.solves.element.hidden = replayed !== undefined;
    this.#replay.chart.hidden = this.#replay.pauses.hidden = replayed === undefined;
    this.#bar.show(snapshot);
    this.#sizes.show(race);
    this.#readout.show(snapshot, step);
    this.#results.show(results);
    if (replayed) this.#replay.show(snapshot, replayed);
    this.#showButtons(snapshot);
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

  #showButtons({ mode, details, playback, record }: RaceSnapshot): void {
    const { scramble, play, done, results } = this.#own;
    const isReplay = details.replayed !== undefined;
    const awaitsDone = this.#awaitsDone;
    scramble.show({ isHidden: isReplay, isPrimary: details.runningSince === undefined });
    done.show({ isHidden: mode.ending !== 'done', isEnabled: awaitsDone, isPrimary: awaitsDone });
    results.show({ isHidden: isReplay });
    play.show({ isHidden: !isReplay, isPrimary: true, isEnabled: record.moves.length > 0 });
    setText(play.element, playback?.isPlaying ? 'Pause' : 'Play');
    setText(this.buttons.undo.element, isReplay ? 'Step back' : 'Undo');
    setText(this.buttons.redo.element, isReplay ? 'Step forward' : 'Redo');
  }

  get #awaitsDone(): boolean {
    return this.shown?.mode.ending === 'done' && this.shown.details.runningSince !== undefined;
  }

  #pressEnter(event: KeyboardEvent): void {
    // Only where Enter has two meanings can a second one undo the work of the first.
    if (this.shown?.mode.ending === 'done' ? !this.#enter.isMeant(event) : event.repeat) return;
    if (this.shown?.details.replayed) this.#playOrPause();
    else if (this.#awaitsDone) this.#done(event);
    else this.#scramble(event);
  }

  #scramble({ detail }: UIEvent): void {
    // The second half of a double click would give up the blind solve that the first began.
    if (detail > 1 && this.shown?.details.runningSince !== undefined) return;
    this.controller.scramble();
    this.focusBoard();
  }

  #done(event: Event): void {
    this.controller.done(timeOf(event));
    this.focusBoard();
  }

  #playOrPause(): void {
    if (this.shown?.playback?.isPlaying) this.controller.pause();
    else this.controller.playBack();
  }

  #go(race: Race): void {
    this.focusBoard();
    this.page.go(raceAddress(race));
  }

  #openResults(): void {
    this.page.withModule(import('./frames/results-frame.ts'), ({ ResultsFrame }) => {
      if (this.shown) new ResultsFrame(this.page, this.shown.details.results, this.#results.solves).show();
    });
  }
}
