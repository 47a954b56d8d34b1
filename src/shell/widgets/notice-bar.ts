import { isFirstTime } from '../../core/preferences.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { askToPersist, forgetsIdleSites } from '../../platform/local-store.ts';
import type { Saves } from '../../storage/saves.ts';
import { button } from './button.ts';
import { MessageBar } from './message-bar.ts';

const SAFARI_FORGETS =
  'Safari forgets sites that go unvisited for a week. To keep your progress, add this game to the Home Screen, or back it up in Settings.';

/** The quiet line above the game, for a new version and for Safari's forgetfulness. */
export class NoticeBar {
  readonly #bar: MessageBar;
  #takeUpdate?: () => void;
  #isRacing = false;
  #hasSomethingToLose = false;

  constructor(
    private readonly saves: Saves,
    refocus: () => void,
  ) {
    this.#bar = new MessageBar('notice', refocus);
  }

  get element(): HTMLElement {
    return this.#bar.element;
  }

  offerUpdate(take: () => void): void {
    this.#takeUpdate = take;
    this.#showUpdate();
  }

  show({ mode, record, isOver }: Snapshot): void {
    this.#isRacing = mode.clock === 'stamps' && mode.moves === 'any' && record.deal !== 'free' && !isOver;
    this.#showUpdate();
    if (this.#hasSomethingToLose || !record.result?.isSolved) return;
    this.#hasSomethingToLose = true;
    askToPersist();
    if (forgetsIdleSites() && isFirstTime(this.saves, 'safari forgets')) this.#bar.show(SAFARI_FORGETS);
  }

  /** The line moves the board, so it waits for the end of a race. */
  #showUpdate(): void {
    if (!this.#takeUpdate || this.#isRacing) return;
    this.#bar.show('A new version is ready.', button('Update', this.#takeUpdate));
    this.#takeUpdate = undefined;
  }
}
