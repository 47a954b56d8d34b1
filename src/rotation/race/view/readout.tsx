import type { VNode } from 'preact';
import { writeTime } from '../../../model/statistics.ts';
import { browserClock } from '../../../platform/clock.ts';
import { block, element, setText } from '../../../platform/dom.ts';
import { Counter } from '../../../shell/widgets/counter.tsx';
import { classes, Embedded } from '../../../shell/widgets/elements.tsx';
import type { RaceSnapshot } from '../referee.ts';
import { paceOf, verdictOf } from './words.tsx';

/** The big number. It is real text in a box of its own, so a tick lays out and paints nothing else. */
export class RaceClock {
  readonly #digits = element('div', { role: 'timer' });
  readonly element = block('race-clock', this.#digits);
  #frame = 0;

  /** `onTick` is given each time that the clock shows. */
  constructor(private readonly onTick: (ms: number) => void) {}

  show({ record, details, playback, moveCount, isOver, runningSince }: RaceSnapshot): void {
    const since = runningSince ?? playback?.origin;
    if (since !== undefined) this.#run(since);
    else if (isOver) this.stopAt(record.result?.ms ?? 0);
    else this.stopAt(details.isReplay ? (record.stamps?.[moveCount - 1] ?? 0) : 0);
  }

  stopAt(ms: number): void {
    cancelAnimationFrame(this.#frame);
    const text = writeTime(ms);
    if (text.length !== this.#digits.textContent.length)
      this.#digits.style.setProperty('--length', `${text.length}`);
    setText(this.#digits, text);
    this.onTick(ms);
  }

  /** Runs from the moment `since`, by `Clock.now`. */
  #run(since: number): void {
    this.stopAt(Math.max(0, browserClock.now() - since));
    this.#frame = requestAnimationFrame(() => this.#run(since));
  }
}

/** The clock, and under it how the solve stands. */
export function Readout({
  snapshot,
  clock,
}: {
  readonly snapshot: RaceSnapshot;
  readonly clock: RaceClock;
}): VNode {
  const { record, moveCount } = snapshot;
  const { words, isGood } = verdictOf(snapshot);
  return (
    <div class="readout">
      <Embedded part={clock.element} />
      <div class="race-facts">
        <Counter moves={moveCount} />
        {record.result && record.par !== null && <span>Par {record.par}</span>}
        {paceOf(snapshot).map((fact) => (
          <span key={fact}>{fact}</span>
        ))}
      </div>
      <div class={classes('race-verdict', isGood && 'good')}>{words}</div>
    </div>
  );
}
