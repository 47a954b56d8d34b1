import { element, setAttribute } from '../../../platform/dom.ts';
import { button } from '../../../shell/widgets/button.ts';
import { QUICK_SIDES, type Race } from '../race.ts';

/** Opens a race, with the keyboard on its board. */
export type GoToRace = (race: Race) => void;

/** A button for each of the usual sizes. */
export class QuickSizes {
  readonly element = element('div', { className: 'quick-sizes', role: 'group', ariaLabel: 'Sizes' });
  #race?: Race;

  constructor(go: GoToRace) {
    const buttonFor = (side: number): HTMLElement =>
      button(`${side}×${side}`, () => this.#race && go({ ...this.#race, rows: side, columns: side }));
    this.element.append(...QUICK_SIDES.map(buttonFor));
  }

  show(race: Race): this {
    this.#race = race;
    QUICK_SIDES.forEach((side, index) => {
      const isCurrent = race.rows === side && race.columns === side;
      setAttribute(this.element.children[index], 'aria-current', isCurrent ? 'true' : undefined);
    });
    return this;
  }
}
