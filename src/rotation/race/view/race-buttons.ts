import type { Controller } from '../../../core/controller.ts';
import { timeOf } from '../../../platform/clock.ts';
import { setText } from '../../../platform/dom.ts';
import { Button } from '../../../shell/widgets/button.ts';
import type { RaceSnapshot } from './words.ts';

/** A second Enter this soon, with no move between, is a slip of the finger. */
const BOUNCE_MS = 350;

/** Scramble, Done and Play. Enter stands for whichever of them is due. */
export class RaceButtons {
  readonly scramble = new Button('Scramble', (event) => this.#scramble(event));
  readonly done = new Button('Done', (event) => this.#done(event));
  readonly play = new Button('Play', () => this.#playOrPause());
  #shown?: RaceSnapshot;
  #enteredAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly controller: Controller,
    private readonly focusBoard: () => void,
  ) {}

  show(snapshot: RaceSnapshot): void {
    const { mode, details, playback, record, step } = snapshot;
    const isReplay = details.replayed !== undefined;
    if (step && step !== this.#shown?.step) this.#enteredAt = Number.NEGATIVE_INFINITY;
    this.#shown = snapshot;
    this.scramble.show({ isHidden: isReplay, isPrimary: !this.#isRunning });
    this.done.show({
      isHidden: mode.ending !== 'done',
      isEnabled: this.#isRunning,
      isPrimary: this.#isRunning,
    });
    this.play.show({ isHidden: !isReplay, isPrimary: true, isEnabled: record.moves.length > 0 });
    setText(this.play.element, playback?.isPlaying ? 'Pause' : 'Play');
  }

  /** An Enter on a button is that button's own, but its bounce lands on the board. */
  pressEnter(event: KeyboardEvent, isOnButton: boolean): void {
    // Only where Enter has two meanings can a second one undo the work of the first.
    const hasDone = this.#shown?.mode.ending === 'done';
    if (event.repeat || (hasDone && event.timeStamp - this.#enteredAt < BOUNCE_MS)) return;
    this.#enteredAt = event.timeStamp;
    if (isOnButton) return;
    if (this.#shown?.details.replayed) this.#playOrPause();
    else if (hasDone && this.#isRunning) this.#done(event);
    else this.#scramble(event);
  }

  get #isRunning(): boolean {
    return this.#shown?.details.runningSince !== undefined;
  }

  #scramble({ detail }: UIEvent): void {
    // The second half of a double click would give up the blind solve that the first began.
    if (detail > 1 && this.#isRunning) return;
    this.controller.scramble();
    this.focusBoard();
  }

  #done(event: Event): void {
    this.controller.done(timeOf(event));
    this.focusBoard();
  }

  #playOrPause(): void {
    if (this.#shown?.playback?.isPlaying) this.controller.pause();
    else this.controller.playBack();
  }
}
