import type { RiverOccupant, TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import { element, setAttribute, times } from '../../../platform/dom.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import type { RiverLayout } from './layout.ts';

const OCCUPANT_WORDS: Record<RiverOccupant, string> = {
  '>': 'facing right',
  '<': 'facing left',
  '.': 'empty',
};

interface RockActions {
  play(rock: number): void;
  hover(rock: number | undefined): void;
}

/** A button over each rock. Together they are one tab stop, and arrows move among them. */
export class RockButtons {
  readonly element = element('div', { role: 'group', ariaLabel: 'River', className: 'river' });
  #buttons: HTMLButtonElement[] = [];
  readonly #focus = new FocusGroup(this.element);

  constructor(private readonly actions: RockActions) {}

  /** `movable` is empty unless the aids are on. */
  show(jam: TrafficJam, movable: readonly number[]): void {
    if (this.#buttons.length !== jam.rocks.length) this.#build(jam.rocks.length);
    this.#buttons.forEach((button, index) => {
      setAttribute(button, 'aria-label', `Rock ${index + 1}: ${OCCUPANT_WORDS[jam.rocks[index]]}`);
      setAttribute(button, 'aria-description', movable.includes(index + 1) ? 'can move' : undefined);
    });
  }

  arrange({ rocks }: RiverLayout): void {
    rocks.forEach(({ box: { x, y, width, height } }, index) => {
      Object.assign(this.#buttons[index].style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    });
  }

  focus(): void {
    this.#focus.focus();
  }

  #build(count: number): void {
    this.#buttons = times(count, (index) =>
      element('button', {
        onclick: () => this.actions.play(index + 1),
        onpointerenter: () => this.actions.hover(index + 1),
        onpointerleave: () => this.actions.hover(undefined),
      }),
    );
    this.element.replaceChildren(...this.#buttons);
    this.#focus.setMembers(this.#buttons);
  }
}
