import { wrap } from '../../model/grid.ts';
import type { Occupant, TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { element, setTabStop, times } from '../dom.ts';
import { arrowOf } from '../keys.ts';
import type { RiverLayout } from './river-layout.ts';

const OCCUPANT_WORDS: Record<Occupant, string> = { '>': 'facing right', '<': 'facing left', '.': 'empty' };

export interface RockActions {
  play(rock: number): void;
  hover(rock: number | undefined): void;
}

/** A button over each rock. Together they are one tab stop, and arrows move among them. */
export class RockButtons {
  readonly element = element('div', { role: 'group', ariaLabel: 'River', className: 'river' });
  #buttons: HTMLButtonElement[] = [];
  #columns = 1;
  #current = 0;

  constructor(private readonly actions: RockActions) {
    this.element.addEventListener('keydown', (event) => {
      const arrow = arrowOf(event);
      if (!arrow) return;
      event.preventDefault();
      const count = this.#buttons.length;
      const along = wrap(this.#current + arrow.step, count);
      this.#buttons[arrow.axis === 'row' ? along : this.#current + arrow.step * this.#columns]?.focus();
    });
  }

  /** `movable` are the rocks to mark as such, which are none unless the aids are on. */
  show(jam: TrafficJam, movable: readonly number[]): void {
    if (this.#buttons.length !== jam.rocks.length) this.#build(jam.rocks.length);
    this.#buttons.forEach((button, index) => {
      button.ariaLabel = `Rock ${index + 1}: ${OCCUPANT_WORDS[jam.rocks[index]]}`;
      button.ariaDescription = movable.includes(index + 1) ? 'can move' : null;
    });
  }

  arrange({ boxes, columns }: RiverLayout): void {
    this.#columns = columns;
    boxes.forEach(({ x, y, width, height }, index) => {
      Object.assign(this.#buttons[index].style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    });
  }

  focus(): void {
    this.#buttons[this.#current].focus();
  }

  #build(count: number): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.#buttons = times(count, (index) =>
      element('button', {
        onclick: () => this.actions.play(index + 1),
        onfocus: () => this.#rest(index),
        onpointerenter: () => this.actions.hover(index + 1),
        onpointerleave: () => this.actions.hover(undefined),
      }),
    );
    this.element.replaceChildren(...this.#buttons);
    this.#rest(0);
    if (hadFocus) this.focus();
  }

  #rest(index: number): void {
    this.#current = index;
    setTabStop(this.#buttons, index);
  }
}
