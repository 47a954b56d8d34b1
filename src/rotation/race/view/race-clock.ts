import type { Clock } from '../../../core/services.ts';
import { writeTime } from '../../../model/statistics.ts';
import { block, element, setText } from '../../../platform/dom.ts';

/** The big number. It is real text in a box of its own, so a tick lays out and paints nothing else. */
export class RaceClock {
  readonly #digits = element('div', { role: 'timer' });
  readonly element = block('race-clock', this.#digits);
  #frame = 0;

  constructor(private readonly clock: Clock) {}

  /** Runs from a moment by the steady clock. */
  run(since: number): void {
    this.stopAt(Math.max(0, this.clock.now() - since));
    this.#frame = requestAnimationFrame(() => this.run(since));
  }

  stopAt(ms: number): void {
    cancelAnimationFrame(this.#frame);
    const text = writeTime(ms);
    if (text.length !== this.#digits.textContent.length)
      this.#digits.style.setProperty('--length', `${text.length}`);
    setText(this.#digits, text);
  }
}
