import type { Clock } from '../../../core/services.ts';
import type { Step } from '../../../core/snapshot.ts';
import { block, element, setText } from '../../../platform/dom.ts';
import { RaceClock } from './race-clock.ts';
import { dayOf, describeSolve, paceOf, type RaceSnapshot, recordsOf } from './words.ts';

/** The clock, and under it how the solve stands. */
export class Readout {
  readonly element: HTMLElement;
  readonly #clock: RaceClock;
  readonly #par = element('span');
  readonly #pace = element('span');
  readonly #verdict = block('race-verdict');

  constructor(
    counter: HTMLElement,
    private readonly clock: Clock,
  ) {
    this.#clock = new RaceClock(clock);
    this.element = block(
      'readout',
      this.#clock.element,
      block('race-facts', counter, this.#par, this.#pace),
      this.#verdict,
    );
  }

  show(snapshot: RaceSnapshot, step?: Step<unknown>): void {
    const { record, details } = snapshot;
    const [pace = '', ...memorising] = paceOf(snapshot);
    const records = recordsOf(snapshot);
    const remarks = [
      record.result?.isSolved === false && 'DNF',
      details.replayed && describeSolve(details.replayed),
      details.isPractice && 'Practice: this does not count',
      records,
      ...memorising,
      details.replayed && dayOf(details.replayed),
    ];
    setText(this.#par, record.par === null ? '' : `Par ${record.par}`);
    setText(this.#pace, pace);
    setText(this.#verdict, remarks.filter(Boolean).join(' · '));
    this.#verdict.classList.toggle('good', records !== '');
    this.#showTime(snapshot, step);
  }

  stop(): void {
    this.#clock.stopAt(0);
  }

  #showTime({ record, details, playback, moveCount, isOver }: RaceSnapshot, step?: Step<unknown>): void {
    const lastMoveAt = record.stamps?.[moveCount - 1] ?? 0;
    if (details.runningSince !== undefined) this.#clock.run(details.runningSince);
    else if (isOver) this.#clock.stopAt(record.result?.ms ?? 0);
    else if (step && playback?.isPlaying) this.#clock.run(this.clock.now() - lastMoveAt);
    else this.#clock.stopAt(details.replayed ? lastMoveAt : 0);
  }
}
