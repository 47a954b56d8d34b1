import { writeTime } from '../../play/stopwatch.ts';
import { element, setText } from '../dom.ts';

interface Timed {
  readonly record: { readonly playedMs: number };
  readonly isTiming: boolean;
}

/** The time played. It ticks only while it is on show and the clock is running. */
export class Timer {
  readonly element = element('span', { role: 'timer', hidden: true });
  #tick?: number;

  show(session: Timed | undefined): void {
    clearTimeout(this.#tick);
    this.element.hidden = !session;
    if (!session) return;
    const { playedMs } = session.record;
    setText(this.element, `Time ${writeTime(playedMs)}`);
    if (session.isTiming) this.#tick = setTimeout(() => this.show(session), 1000 - (playedMs % 1000));
  }
}
