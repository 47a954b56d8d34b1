import { rowAndColumn, wrap } from '../../../model/grid.ts';
import type { Junction } from '../../../model/traffic-jam/junction.ts';
import { element, setAttribute } from '../../../platform/dom.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import { type Arrow as ArrowKey, arrowOf } from '../../../shell/input/keys.ts';
import { nameOfRock, PLACE_WORDS } from '../words.ts';
import type { RiverLayout } from './layout.ts';

interface RockActions {
  play(rock: number): void;
  hover(rock: number | undefined): void;
}

/** A button over each rock. Together they are one tab stop, and the arrow keys move among them. */
export class RockButtons {
  readonly element = element('div', { role: 'group', className: 'river' });
  readonly #focus = new FocusGroup(this.element, (event) => this.#pressKey(event));
  #board?: Junction;
  /** The numbers of the rocks, in the order of their buttons. */
  #rocks: number[] = [];
  #buttons: HTMLButtonElement[] = [];

  constructor(private readonly actions: RockActions) {}

  /** Makes a button for each of a board's rocks. */
  build(board: Junction): void {
    this.#board = board;
    this.#rocks = board.cells.flatMap((place, index) => (place === '#' ? [] : index + 1));
    this.#buttons = this.#rocks.map((rock) =>
      element('button', {
        onclick: () => this.actions.play(rock),
        onpointerenter: () => this.actions.hover(rock),
        onpointerleave: () => this.actions.hover(undefined),
      }),
    );
    this.element.replaceChildren(...this.#buttons);
    this.#focus.setMembers(this.#buttons);
  }

  show(name: string, board: Junction, describe: (rock: number) => string | undefined): void {
    setAttribute(this.element, 'aria-label', name);
    this.#rocks.forEach((rock, index) => {
      const button = this.#buttons[index];
      setAttribute(button, 'aria-label', `${nameOfRock(board, rock)}: ${PLACE_WORDS[board.cells[rock - 1]]}`);
      setAttribute(button, 'aria-description', describe(rock));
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

  /** A river may be drawn upright or in several lanes, so there every arrow key moves along it. */
  #pressKey(event: KeyboardEvent): boolean {
    const arrow = arrowOf(event);
    if (!arrow || !this.#board || this.#board.isRiver) return this.#focus.press(event);
    this.#focus.focus(this.#rocks.indexOf(this.#nextRock(this.#board, arrow)));
    return true;
  }

  /** The next rock in the same row or column, across any water and round the edge. */
  #nextRock(board: Junction, { axis, step }: ArrowKey): number {
    const here = this.#rocks[this.#focus.index];
    const lineOf = (rock: number): number => rowAndColumn(board, rock - 1)[axis === 'row' ? 0 : 1];
    const line = this.#rocks.filter((rock) => lineOf(rock) === lineOf(here));
    return line[wrap(line.indexOf(here) + step, line.length)];
  }
}
