import { writeMinutes } from '../../../model/words.ts';
import { element, setText } from '../../../platform/dom.ts';

/** The time played. It ticks only while it is on show and the clock is running. */
export class Timer {
  readonly element = element('span', { role: 'timer', hidden: true });
  #tick?: number;

  /** Without a time, it is hidden. */
  show(playedMs?: number, isRunning = false): void {
    clearTimeout(this.#tick);
    this.element.hidden = playedMs === undefined;
    if (playedMs === undefined) return;
    const since = performance.now();
    setText(this.element, `Time ${writeMinutes(playedMs)}`);
    const tick = (): void => this.show(playedMs + performance.now() - since, true);
    if (isRunning) this.#tick = window.setTimeout(tick, Math.ceil(1000 - (playedMs % 1000)));
  }
}
