import { leaveRace } from '../../../play/rotation/race/commands.ts';
import { EVENTS, type Race, sizeName } from '../../../play/rotation/race/race.ts';
import { block, setAttribute, setText } from '../../dom.ts';
import type { Page } from '../../page.ts';
import { button } from '../../widgets/button.ts';
import type { GoToRace } from './quick-sizes.ts';

/** The size, the event and the way out. */
export class RaceBar {
  readonly element: HTMLElement;
  readonly #size: HTMLElement;
  readonly #event: HTMLElement;
  #race?: Race;

  constructor(page: Page, go: GoToRace) {
    const choose = (frame: 'sizeFrame' | 'eventFrame') => (): void =>
      page.withModule(import('./frames/choice-frames.ts'), (frames) => {
        if (this.#race) frames[frame](this.#race, go, page).show();
      });
    this.#size = button('', choose('sizeFrame'));
    this.#event = button('', choose('eventFrame'));
    const leave = button('Leave race', () => void leaveRace(page.controller));
    this.element = block('toolbar race-bar', this.#size, this.#event, leave);
  }

  show(race: Race): void {
    this.#race = race;
    for (const [made, kind, name] of [
      [this.#size, 'Size', sizeName(race)],
      [this.#event, 'Event', EVENTS[race.event].title],
    ] as const) {
      setText(made, name);
      setAttribute(made, 'aria-label', `${kind}: ${name}`);
    }
  }
}
