import type { GameId } from '../../play/last-place.ts';
import type { Stage } from '../canvas/stage.ts';
import { element } from '../dom.ts';
import { Button } from './button.ts';

const GAME_NAMES: Record<GameId, string> = {
  'gradual-insanity': 'Gradual Insanity',
  'traffic-jam': 'Traffic Jam',
};

export interface HeaderActions {
  pick(game: GameId): void;
  help(): void;
  more(): void;
}

/** The two games' tabs, Help and More. */
export class Header {
  readonly element: HTMLElement;
  readonly #title = element('h1', { className: 'unseen' });
  readonly #tabs = new Map<GameId, Button>();

  constructor(stage: Stage, { pick, help, more }: HeaderActions) {
    for (const game of Object.keys(GAME_NAMES) as GameId[]) {
      this.#tabs.set(game, new Button(stage, GAME_NAMES[game], () => pick(game)));
    }
    const tabs = element(
      'nav',
      { ariaLabel: 'Games', className: 'tabs' },
      ...[...this.#tabs.values()].map((tab) => tab.element),
    );
    const frames = [new Button(stage, 'Help', help), new Button(stage, 'More', more)];
    this.element = element(
      'header',
      { className: 'header' },
      this.#title,
      tabs,
      ...frames.map((button) => button.element),
    );
  }

  show(current: GameId): void {
    for (const [game, tab] of this.#tabs) tab.setCurrent(game === current);
    this.#title.textContent = GAME_NAMES[current];
    document.title = GAME_NAMES[current];
  }
}
