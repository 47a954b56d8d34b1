import { InputError } from '../../../model/input-error.ts';
import { block, setAttribute, setText } from '../../../platform/dom.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { button } from '../../../shell/widgets/button.ts';
import { leaveRace, practise } from '../commands.ts';
import { EVENTS, sizeName } from '../race.ts';
import { solveAddress } from '../solve-link.ts';
import type { GoToRace } from './quick-sizes.ts';
import type { RaceSnapshot } from './words.ts';

/** The size, the event and the way out; or in a replay, what else can be done with its solve. */
export class RaceBar {
  readonly #size = button('', () => this.#choose('sizeFrame'));
  readonly #event = button('', () => this.#choose('eventFrame'));
  readonly #racing = [this.#size, this.#event, button('Leave race', () => leaveRace(this.page.controller))];
  readonly #replaying = [
    button('Try again', () => this.#practise()),
    button('Copy link', () => this.#share()),
    button('Back to race', () => this.endReplay()),
  ];
  readonly element = block('toolbar race-bar', ...this.#racing, ...this.#replaying);
  #shown?: RaceSnapshot;

  constructor(
    private readonly page: Page,
    private readonly go: GoToRace,
  ) {}

  show(snapshot: RaceSnapshot): void {
    const { race, replayed } = snapshot.details;
    this.#shown = snapshot;
    for (const each of this.#racing) each.toggleAttribute('hidden', replayed !== undefined);
    for (const each of this.#replaying) each.toggleAttribute('hidden', replayed === undefined);
    showChoice(this.#size, 'Size', sizeName(race));
    showChoice(this.#event, 'Event', EVENTS[race.event].title);
  }

  endReplay(): void {
    if (this.#shown?.isWatching) this.page.controller.stopWatching();
    else if (this.#shown) this.go(this.#shown.details.race);
  }

  #choose(frame: 'sizeFrame' | 'eventFrame'): void {
    this.page.withModule(import('./choice-frames.ts'), (frames) => {
      if (this.#shown) frames[frame](this.#shown.details.race, this.go, this.page).show();
    });
  }

  #practise(): void {
    if (this.#shown) void practise(this.page.controller, this.#shown.details.race, this.#shown.record);
  }

  #share(): void {
    const solve = this.#shown?.details.replayed;
    if (!solve) return;
    this.page.withModule(import('../../../shell/frames/common-entries.ts'), ({ copyLink }) => {
      try {
        copyLink(this.page, solveAddress(solve));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.page.alert(error.message);
      }
    });
  }
}

function showChoice(target: HTMLElement, kind: string, chosen: string): void {
  setText(target, chosen);
  setAttribute(target, 'aria-label', `${kind}: ${chosen}`);
}
