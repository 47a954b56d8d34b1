import type { Controller } from '../../../core/controller.ts';
import { block, element, setAttribute } from '../../../platform/dom.ts';
import { type ChartSlider, chartSlider } from '../../../shell/frames/chart.ts';
import { button } from '../../../shell/widgets/button.ts';
import { dotsOverTime, longestPauses, replayIn, type SolveProgress } from '../replay.ts';
import type { Solve } from '../solve.ts';
import { duration, type RaceSnapshot } from './words.ts';

const PAUSES = 3;

/** Where the style sheet puts the clock beside its panel, and height is short. */
const isCompact = matchMedia('(max-aspect-ratio: 1), (max-height: 620px)');

/** Where the time of a solve went: dots in place against time, and the longest pauses. */
export class ReplayPanel {
  readonly chart = block('race-panel progress');
  readonly pauses = element('div', {
    className: 'toolbar pauses',
    role: 'group',
    ariaLabel: 'Longest pauses',
  });
  #solve?: Solve;
  #progress: readonly SolveProgress[] = [];
  #slider?: HTMLInputElement;

  constructor(private readonly controller: Controller) {}

  show({ record, moveCount }: RaceSnapshot, solve: Solve): void {
    if (solve !== this.#solve) this.#build(record, solve);
    if (!this.#slider) return;
    const { at, inPlace } = this.#progress[moveCount];
    // The slider may rest anywhere in a pause, or the arrow keys could not take it across one.
    if (this.#movesMadeBy(this.#slider) !== moveCount) this.#slider.valueAsNumber = at / 1000;
    setAttribute(
      this.#slider,
      'aria-valuetext',
      `Move ${moveCount}, at ${duration(at)}, ${inPlace} in place`,
    );
  }

  #build(record: RaceSnapshot['record'], solve: Solve): void {
    const replay = replayIn(record);
    this.#solve = solve;
    this.#progress = dotsOverTime(replay);
    const { element: chart, input } = chartOf(this.#progress, solve);
    input.oninput = () => this.controller.seek(this.#movesMadeBy(input));
    this.#slider = input;
    this.chart.replaceChildren(chart);
    const pauses = longestPauses(replay, PAUSES).map(({ ms, movesMade }) =>
      button(
        duration(ms),
        () => this.controller.seek(movesMade),
        `${duration(ms)} pause after move ${movesMade}`,
      ),
    );
    this.pauses.replaceChildren(
      ...(pauses.length > 0 ? [element('span', {}, 'Longest pauses'), ...pauses] : []),
    );
  }

  /** The first move is made at 0, but the left end stands for the scramble. */
  #movesMadeBy({ valueAsNumber: seconds }: HTMLInputElement): number {
    return seconds > 0 ? this.#progress.findLastIndex(({ at }) => at / 1000 <= seconds) : 0;
  }
}

function chartOf(progress: readonly SolveProgress[], { ms }: Solve): ChartSlider {
  // The count stays level until the next move, so that a pause shows as a flat stretch.
  const line = progress.flatMap(({ at, inPlace }, index) =>
    [at, progress[index + 1]?.at ?? ms].map((time) => ({ x: time / 1000, y: inPlace })),
  );
  const quarters = [0, 0.25, 0.5, 0.75, 1].map(
    (share) => `${progress.findLast(({ at }) => at <= share * ms)?.inPlace} at ${duration(share * ms)}`,
  );
  return chartSlider('Position', {
    description: `Dots in place against time: ${quarters.join(', ')}`,
    xTitle: 'Seconds',
    yTitle: 'Dots in place',
    points: [],
    line,
    isLow: isCompact.matches,
  });
}
