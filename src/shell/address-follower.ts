import type { Controller } from '../core/controller.ts';
import { isInProgress } from '../core/record.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { InputError } from '../model/input-error.ts';
import {
  addStepForReplay,
  isStepForReplay,
  linkedAddress,
  rememberedAddress,
  showAddress,
} from '../platform/address-bar.ts';
import { CANNOT_LOAD } from './frames/page.ts';
import type { Messages } from './header.tsx';

/** What a change of level does to the address bar: a new step in the history, the same step, or nothing. */
type Showing = 'push' | 'replace' | 'keep';

/** Keeps the address bar and the game on show in step, in both directions. */
export class AddressFollower {
  #how: Showing = 'push';
  #shown?: Snapshot;
  #fault?: string;
  /** What the bar holds, if this step in the history is that of a replay which has ended. */
  #spentStep?: string;

  constructor(
    private readonly controller: Controller,
    private readonly alerts: Messages,
  ) {}

  /** Opens what the address bar asks for. A link that fails stays there, where it can be mended. */
  async followBar(): Promise<void> {
    const { controller } = this;
    const remembered = rememberedAddress();
    if (this.#shown && location.href === this.#spentStep) {
      // Back from such a step would change nothing, so this one takes its game, and Back goes one further.
      showAddress(this.#shown.address, this.#shown.showsAddress, 'replace');
      this.#spentStep = undefined;
      return history.back();
    }
    this.#how = location.hash ? 'keep' : 'replace';
    await this.#tryToOpen(async () => {
      const link = linkedAddress();
      if (link !== undefined) this.warn(await controller.open(link, { remembers: false }));
      else if (remembered) await controller.open(remembered).catch(() => controller.resume());
      else await controller.resume();
    });
    if (!this.#shown) await controller.resume();
    this.#how = 'push';
  }

  /** For when the page is loaded again, or looked at again. Only a link that the player has just followed is spared. */
  async welcomeBack(): Promise<void> {
    // Failing that, the finished daily's card still offers today's.
    if (rememberedAddress()) await this.controller.welcomeBack().catch(() => undefined);
  }

  /** Goes somewhere at the player's wish. */
  async go(open: () => Promise<unknown>): Promise<void> {
    if ((await this.#tryToOpen(open)) && this.#shown)
      showAddress(this.#shown.address, this.#shown.showsAddress, 'push');
  }

  /** Shows a fault in place of the last, or with undefined withdraws that. */
  warn(fault: string | undefined): void {
    this.alerts.withdraw(this.#fault);
    this.#fault = fault;
    if (fault) this.alerts.show(fault);
  }

  show(snapshot: Snapshot): void {
    const { address, showsAddress, isLink, record } = snapshot;
    const before = this.#shown;
    this.#shown = snapshot;
    const isNew = address !== before?.address || this.#how === 'replace';
    const isOtherGame = isNew || record.start !== before.record.start;
    if (isOtherGame && this.#how !== 'keep' && this.#fault) this.warn(undefined);
    if (isNew && this.#how !== 'keep') {
      showAddress(address, showsAddress, this.#how);
    } else if (isLink && isInProgress(record) && !this.#fault) {
      // "#daily" will mean another puzzle tomorrow, so a game under way gets its exact address.
      showAddress(address, showsAddress, 'replace');
    }
    if (snapshot.isWatching && !before?.isWatching) addStepForReplay();
    this.#spentStep = isStepForReplay() && !snapshot.isWatching ? location.href : undefined;
  }

  async #tryToOpen(open: () => Promise<unknown>): Promise<boolean> {
    this.warn(undefined);
    try {
      await open();
      return true;
    } catch (error) {
      this.warn(error instanceof InputError ? `That link cannot be opened. ${error.message}` : CANNOT_LOAD);
      return false;
    }
  }
}
