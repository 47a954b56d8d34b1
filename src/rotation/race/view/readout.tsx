import type { VNode } from 'preact';
import { writeTime } from '../../../model/statistics.ts';
import { browserClock } from '../../../platform/clock.ts';
import { element, setText } from '../../../platform/dom.ts';
import { Counter } from '../../../shell/widgets/counter.tsx';
import { classes, Embedded } from '../../../shell/widgets/elements.tsx';
import { EVENTS } from '../race.ts';
import type { RaceSnapshot } from '../referee.ts';
import { paceOf, verdictOf } from './words.tsx';

/** The clock. It is real text in a box of its own, so a tick lays out and paints nothing else. */
export class RaceClock {
  readonly element = element('div', { role: 'timer', className: 'race-clock' });
  #frame = 0;

  /** `onTick` is given each time that the clock shows. */
  constructor(private readonly onTick: (ms: number) => void) {}

  show({ record, details, playback, moveCount, isOver, runningSince }: RaceSnapshot): void {
    const since = runningSince ?? playback?.origin;
    if (runningSince !== undefined && details.look.clock === 'hidden') this.#write('Time hidden');
    else if (since !== undefined) this.#run(since);
    else if (isOver) this.stopAt(record.result?.ms ?? 0);
    else this.stopAt(details.isReplay ? (record.stamps?.[moveCount - 1] ?? 0) : 0);
  }

  stopAt(ms: number): void {
    this.#write(writeTime(ms));
    this.onTick(ms);
  }

  /** Stops the clock, and shows this text in it. */
  #write(text: string): void {
    cancelAnimationFrame(this.#frame);
    if (text.length !== this.element.textContent.length)
      this.element.style.setProperty('--length', `${text.length}`);
    setText(this.element, text);
  }

  /** Runs from the moment `since`, by `Clock.now`. Nobody reads hundredths as they run, so every other frame is enough. */
  #run(since: number): void {
    this.stopAt(Math.max(0, browserClock.now() - since));
    this.#frame = requestAnimationFrame(() => {
      this.#frame = requestAnimationFrame(() => this.#run(since));
    });
  }
}

/** How the solve stands. What matters most is large: who has won a challenge, or else what the event is ranked by. */
export function Readout({
  snapshot,
  clock,
}: {
  readonly snapshot: RaceSnapshot;
  readonly clock: RaceClock;
}): VNode {
  const { record, moveCount, details } = snapshot;
  const { words, isGood, isOutcome } = verdictOf(snapshot);
  const parts = {
    time: <Embedded part={clock.element} />,
    moves: <Counter moves={moveCount} />,
    verdict: <div class={classes('race-verdict', isGood && 'good')}>{words}</div>,
  };
  const large = isOutcome ? 'verdict' : EVENTS[details.race.event].rankedBy;
  const small = (name: keyof typeof parts): VNode | false => name !== large && parts[name];
  return (
    <div class="readout">
      <div class="race-headline">{parts[large]}</div>
      <div class="race-facts">
        {small('time')}
        {small('moves')}
        {record.result && record.par !== null && <span>Par {record.par}</span>}
        {paceOf(snapshot).map((fact) => (
          <span key={fact}>{fact}</span>
        ))}
      </div>
      {small('verdict')}
    </div>
  );
}
