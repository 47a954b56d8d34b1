import type { Controller } from '../core/controller.ts';
import { isInProgress } from '../core/record.ts';
import { stopWatching } from '../core/replay.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { InputError } from '../model/input-error.ts';
import {
  addExtraEntry,
  currentEntry,
  linkedAddress,
  rememberedAddress,
  showAddress,
  showWithoutStamp,
  takeOverFrom,
  takeTransferFromBar,
} from '../platform/address-bar.ts';
import type { OpenFrame, Page } from './frames/page.ts';
import type { Messages } from './header.tsx';
import type { Screens } from './scene-host.ts';

/**
 * What a change of level does to the browser's history: it adds an entry, replaces the present one, or does
 * nothing.
 */
type HistoryChange = 'push' | 'replace' | 'keep';

/** Keeps the address bar and the game on show in agreement, whichever of them changes. */
export class AddressFollower {
  private readonly controller: Controller;
  #how: HistoryChange = 'push';
  #shown?: Snapshot;
  #fault?: string;
  /** The history entry that the page was last on. After Back, the browser does not say which one was left. */
  #entry = currentEntry();

  /** `cannotLoad` is called when the code for an address cannot be fetched. */
  constructor(
    private readonly page: Page,
    private readonly alerts: Messages,
    private readonly screens: Pick<Screens, 'firstVisit' | 'onReturn'>,
    private readonly cannotLoad: (error: unknown, address?: string) => void,
  ) {
    this.controller = page.controller;
  }

  /** Follows Back, Forward or a new link. Back first closes a frame, then ends a replay, and only then leaves. */
  async followHistory(frame: OpenFrame | undefined): Promise<void> {
    const hadFrame = frame?.isOpen;
    const isWatching = this.#shown?.isWatching;
    const isSameGame = takeOverFrom(this.#entry);
    this.#entry = currentEntry();
    frame?.close();
    if (!isSameGame) await this.followBar();
    else if (this.#entry.state.isExtra) history.forward();
    else if (hadFrame && isWatching) this.catchBack();
    else if (isWatching) stopWatching(this.controller);
    else if (!hadFrame) history.back();
  }

  /** Makes the next Back stay with the game on show. */
  catchBack(): void {
    addExtraEntry();
    this.#entry = currentEntry();
  }

  /** Opens what the address bar asks for. A link that fails stays in the bar, so that it can be corrected. */
  async followBar(): Promise<void> {
    const { controller } = this;
    const transfer = takeTransferFromBar(this.#shown?.address);
    this.#how = location.hash ? 'keep' : 'replace';
    await this.#tryToOpen(async () => {
      const link = linkedAddress();
      if (link !== undefined) {
        this.warn(await controller.open(link, { remembers: false }));
        if (!this.#fault) showWithoutStamp(link);
        return;
      }
      const unlinked = rememberedAddress() ?? controller.read(this.screens.firstVisit);
      if (unlinked) await controller.open(unlinked).catch(() => this.resume());
      else await this.resume();
    });
    if (!this.#shown) await this.resume();
    this.#how = 'push';
    this.#entry = currentEntry();
    if (transfer)
      await this.#tryToOpen(async () => (await this.page.loadTransfer()).showArrival(this.page, transfer));
  }

  /** Goes back to where the player last was, under one tab or under any. */
  async resume(tabId?: string): Promise<void> {
    await this.controller.resume(tabId);
    if (this.#shown) await this.screens.onReturn(this.controller, this.#shown);
  }

  /** Called when the page is loaded or looked at again. A link that the player has just followed is left alone. */
  async pageReturned(): Promise<void> {
    // If this fails, the player simply stays where they were.
    if (this.#shown && rememberedAddress())
      await this.screens.onReturn(this.controller, this.#shown).catch(() => undefined);
  }

  /** Goes somewhere at the player's wish. */
  async go(address: string, open: () => Promise<unknown>): Promise<void> {
    if ((await this.#tryToOpen(open, address)) && this.#shown)
      showAddress(this.#shown.address, this.#shown.showsAddress, 'push');
    this.#entry = currentEntry();
  }

  /** Shows a warning in place of the last one. With undefined, it only removes the last one. */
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
    if (snapshot.isWatching && !before?.isWatching) addExtraEntry();
    this.#entry = currentEntry();
  }

  async #tryToOpen(open: () => Promise<unknown>, address?: string): Promise<boolean> {
    this.warn(undefined);
    try {
      await open();
      return true;
    } catch (error) {
      if (error instanceof InputError) this.warn(`That link cannot be opened. ${error.message}`);
      else this.cannotLoad(error, address);
      return false;
    }
  }
}
