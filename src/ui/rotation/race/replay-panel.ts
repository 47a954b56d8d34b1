import { InputError } from '../../../model/input-error.ts';
import { practise } from '../../../play/rotation/race/commands.ts';
import { raceName } from '../../../play/rotation/race/race.ts';
import { replayIn } from '../../../play/rotation/race/solve/game-record.ts';
import { solveAddress } from '../../../play/rotation/race/solve/link.ts';
import { longestPauses, type Progress, progressOf } from '../../../play/rotation/race/solve/replay.ts';
import type { Solve } from '../../../play/rotation/race/solve/solve.ts';
import { block, element, setAttribute, setText } from '../../dom.ts';
import { type MarkedChart, markedChart } from '../../frames/chart.ts';
import type { Page } from '../../page.ts';
import { button } from '../../widgets/button.ts';
import { duration, type RaceSnapshot } from './words.ts';

const PAUSES = 3;

export function shareSolve(page: Page, solve: Solve): void {
  try {
    const address = solveAddress(solve);
    page.withModule(import('../../frames/common-entries.ts'), ({ copyLink }) => copyLink(page, address));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    page.alert(error.message);
  }
}

/** Where the time of a solve went, and what else can be done with it. */
export class ReplayPanel {
  readonly title = element('h2', { className: 'replay-title' });
  readonly #picture = block('race-panel');
  readonly #position = element('input', { type: 'range', min: '0', ariaLabel: 'Position' });
  readonly #pauses = element('div', {
    className: 'toolbar pauses',
    role: 'group',
    ariaLabel: 'Longest pauses',
  });
  readonly #actions = block('toolbar');
  readonly element = block('replay-panel', this.#picture, this.#position, this.#pauses, this.#actions);
  #shown?: { readonly solve: Solve; readonly chart: MarkedChart; readonly progress: readonly Progress[] };

  constructor(private readonly page: Page) {
    this.#position.oninput = () => page.controller.seek(this.#position.valueAsNumber);
  }

  show(snapshot: RaceSnapshot, solve: Solve): void {
    if (solve !== this.#shown?.solve) this.#build(snapshot, solve);
    const { moveCount } = snapshot;
    if (!this.#shown) return;
    const { at, inPlace } = this.#shown.progress[moveCount];
    this.#shown.chart.mark(at / 1000);
    this.#position.valueAsNumber = moveCount;
    setAttribute(
      this.#position,
      'aria-valuetext',
      `Move ${moveCount}, at ${duration(at)}, ${inPlace} in place`,
    );
  }

  #build({ record }: RaceSnapshot, solve: Solve): void {
    const { page } = this;
    const replay = replayIn(record);
    const progress = progressOf(replay);
    const chart = chartOf(progress, solve);
    const pauses = longestPauses(replay, PAUSES).map(({ ms, movesMade }) =>
      button(
        duration(ms),
        () => page.controller.seek(movesMade),
        `${duration(ms)} pause after move ${movesMade}`,
      ),
    );
    this.#shown = { solve, chart, progress };
    const date = new Date(solve.date).toLocaleDateString(undefined, { dateStyle: 'medium' });
    setText(this.title, `${raceName(solve.race)} · ${date}`);
    this.#picture.replaceChildren(chart.element);
    this.#position.max = `${solve.moves}`;
    this.#pauses.replaceChildren(element('span', {}, 'Longest pauses'), ...pauses);
    this.#pauses.hidden = pauses.length === 0;
    this.#actions.replaceChildren(
      button('Try again', () => void practise(page.controller, solve.race, record)),
      button('Copy link', () => shareSolve(page, solve)),
    );
  }
}

function chartOf(progress: readonly Progress[], { ms }: Solve): MarkedChart {
  // The count stays level until the next move, so that a pause shows as a flat stretch.
  const line = progress.flatMap(({ at, inPlace }, index) =>
    [at, progress[index + 1]?.at ?? ms].map((time) => ({ x: time / 1000, y: inPlace })),
  );
  const quarters = [0, 0.25, 0.5, 0.75, 1].map(
    (share) => `${progress.findLast(({ at }) => at <= share * ms)?.inPlace} at ${duration(share * ms)}`,
  );
  const description = `Dots in place against time: ${quarters.join(', ')}`;
  return markedChart({
    description,
    xTitle: 'Seconds',
    yTitle: 'Dots in place',
    points: [],
    line,
    isLow: true,
  });
}
