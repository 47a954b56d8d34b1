import type { VNode } from 'preact';
import { writeTime } from '../../../model/statistics.ts';
import { browserClock } from '../../../platform/clock.ts';
import { block, element, setText } from '../../../platform/dom.ts';
import { Button, classes, Live } from '../../../shell/widgets/elements.tsx';
import { Counter } from '../../../shell/widgets/painted.tsx';
import { QUICK_SIDES, type Race } from '../race.ts';
import type { RaceSnapshot } from '../referee.ts';
import { bestsOf, dayOf, describeSolve, paceOf } from './words.tsx';

/** The big number. It is real text in a box of its own, so a tick lays out and paints nothing else. */
export class RaceClock {
  readonly #digits = element('div', { role: 'timer' });
  readonly element = block('race-clock', this.#digits);
  #frame = 0;

  show(
    { record, details, playback, moveCount, isOver, runningSince }: RaceSnapshot,
    hasMoved: boolean,
  ): void {
    const lastMoveAt = record.stamps?.[moveCount - 1] ?? 0;
    if (runningSince !== undefined) this.#run(runningSince);
    else if (isOver) this.stopAt(record.result?.ms ?? 0);
    else if (hasMoved && playback?.isPlaying) this.#run(browserClock.now() - lastMoveAt);
    else this.stopAt(details.replayed ? lastMoveAt : 0);
  }

  stopAt(ms: number): void {
    cancelAnimationFrame(this.#frame);
    const text = writeTime(ms);
    if (text.length !== this.#digits.textContent.length)
      this.#digits.style.setProperty('--length', `${text.length}`);
    setText(this.#digits, text);
  }

  /** Runs from a moment by the steady clock. */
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
  const { record, details, moveCount } = snapshot;
  const [pace, ...memorising] = paceOf(snapshot);
  const bests = bestsOf(snapshot);
  const remarks = [
    record.result?.isSolved === false && 'DNF',
    details.replayed && describeSolve(details.replayed),
    details.isPractice && 'Practice: this does not count',
    bests,
    ...memorising,
    details.replayed && dayOf(details.replayed),
  ];
  return (
    <div class="readout">
      <Live part={clock.element} />
      <div class="race-facts">
        <Counter moves={moveCount} />
        {record.par !== null && <span>Par {record.par}</span>}
        {pace && <span>{pace}</span>}
      </div>
      <div class={classes('race-verdict', bests !== '' && 'good')}>{remarks.filter(Boolean).join(' · ')}</div>
    </div>
  );
}

/** Opens a race, with the keyboard on its board. */
export type GoToRace = (race: Race) => void;

/** A button for each of the usual sizes. */
export function QuickSizes({ race, go }: { readonly race: Race; readonly go: GoToRace }): VNode {
  return (
    <div class="quick-sizes" role="group" aria-label="Sizes">
      {QUICK_SIDES.map((side) => (
        <Button
          key={side}
          aria-current={(race.rows === side && race.columns === side) || undefined}
          onPress={() => go({ ...race, rows: side, columns: side })}
        >
          {`${side}×${side}`}
        </Button>
      ))}
    </div>
  );
}
