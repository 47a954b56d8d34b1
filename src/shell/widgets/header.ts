import type { Snapshot } from '../../core/snapshot.ts';
import { element, setAttribute, setText } from '../../platform/dom.ts';
import { PUZZLE_IDS, PUZZLES, type PuzzleId } from '../../puzzles.ts';
import { button } from './button.ts';

export interface HeaderActions {
  pick(puzzle: PuzzleId): void;
  today(address: string): void;
  help(): void;
  more(): void;
}

/** A tab for each puzzle, Today, Help and More. */
export class Header {
  readonly element: HTMLElement;
  readonly #title = element('h1', { className: 'unseen' });
  readonly #tabs: HTMLElement[];
  readonly #today: HTMLElement;
  #todayAddress = '';

  constructor({ pick, today, help, more }: HeaderActions) {
    this.#tabs = PUZZLE_IDS.map((id) => button(PUZZLES[id].name, () => pick(id)));
    this.#today = button('Today', () => today(this.#todayAddress));
    const tabs = element('nav', { ariaLabel: 'Games', className: 'tabs' }, ...this.#tabs);
    const menus = [this.#today, button('Help', help), button('More', more)];
    this.element = element('header', { className: 'header' }, this.#title, tabs, ...menus);
  }

  show({ puzzle, today }: Snapshot): void {
    PUZZLE_IDS.forEach((id, index) => {
      setAttribute(this.#tabs[index], 'aria-current', id === puzzle ? 'true' : undefined);
    });
    const { name } = PUZZLES[puzzle as PuzzleId];
    setText(this.#title, name);
    if (document.title !== name) document.title = name;
    this.#todayAddress = today?.address ?? '';
    this.#today.classList.toggle('waiting', today?.isSolved === false);
    setAttribute(this.#today, 'aria-label', today?.isSolved ? 'Today, solved' : 'Today');
  }
}
