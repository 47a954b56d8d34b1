import type { ComponentChildren, VNode } from 'preact';
import type { Controller } from '../../core/controller.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Tab } from '../../core/tabs.ts';
import { InputError } from '../../model/input-error.ts';

/** Where the outcome of an action is reported: on the page, or in a frame. */
export interface Reporter {
  /** Shows a message for a short while. */
  say(news: string): void;
  /** Says why something failed. */
  alert(trouble: string): void;
}

/** Runs an action, and gives the player the reason if it fails. */
export async function reporting(reporter: Reporter, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    const isForPlayer = error instanceof InputError;
    reporter.alert(isForPlayer ? error.message : 'That did not work. Reconnect, reload, and try again.');
    if (!isForPlayer) throw error;
  }
}

/** What the page does for its scenes and frames. */
export interface Page extends Reporter {
  readonly controller: Controller;
  /** True on a first visit, until the first move. */
  readonly hasNeverMoved: boolean;
  /** Shows a message in the status line. With undefined, it takes the last message away. */
  say(news: string | undefined): void;
  /** Goes back to where the player last was under a tab. */
  pickTab(id: string): void;
  /** Opens an address, and tells the player if that fails. */
  go(address: string): void;
  /** Shows an alert that goes away when another game is shown. Returns a function that withdraws it sooner. */
  warnAboutGame(trouble: string): () => void;
  /** Closes any frame that is open, and gives this one every snapshot from now on. */
  present(frame: OpenFrame): void;
  /**
   * Calls `use` when code has been fetched, if the same scene is still on show. If it cannot be fetched, the player
   * is told.
   */
  whenLoaded<Module>(loading: Promise<Module>, use: (module: Module) => void): void;
  loadCatalogues(): Promise<Catalogues>;
  loadWays(): Promise<readonly Way[]>;
  loadAlbum(): Promise<readonly AlbumPage[]>;
  loadTransfer(): Promise<TransferFrames>;
  /** Called once the player has progress to lose. It asks the browser to keep the saves, and warns if it will not. */
  protectSaves(): void;
}

/** The two ends of Move to another device. */
export interface TransferFrames {
  showDeparture(page: Page): Promise<void>;
  /** Shows what a link would add. It throws, and shows nothing, if any of the link cannot be read. */
  showArrival(page: Page, link: string): void;
}

/** A frame, as the page sees it. */
export interface OpenFrame {
  readonly isOpen: boolean;
  paint(snapshot: Snapshot): void;
  close(): void;
}

/** The props of a card, a panel or the contents of a frame. */
export interface ViewProps<Shown = Snapshot> {
  readonly page: Page;
  readonly snapshot: Shown;
}

/** One scene's part of the frames that every scene has. */
export interface Menus<Shown> {
  Help(props: ViewProps<Shown>): ComponentChildren;
  Results?(props: ViewProps<Shown>): ComponentChildren;
  Settings?(props: ViewProps<Shown>): ComponentChildren;
  /** The address that Copy link hands on, if it is not the snapshot's `link`. */
  link?(snapshot: Shown): string | undefined;
  /** Controls in the frame of Copy link, which change that address. */
  LinkChoices?(props: LinkChoiceProps<Shown>): ComponentChildren;
}

export interface LinkChoiceProps<Shown = Snapshot> {
  readonly snapshot: Shown;
  offer(address: string): void;
}

/** An entry in the list of ways to play. */
export interface Way {
  readonly tab: Tab;
  readonly picture: VNode;
  progress(controller: Controller): Progress | Promise<Progress>;
}

export interface Progress {
  readonly words: string;
  /** From 0 to 1, where there is an end to reach. */
  readonly share?: number;
}

/** One page of the album, to which any feature may add a section. */
export interface AlbumPage {
  readonly name: string;
  readonly sections: readonly ((props: ViewProps) => ComponentChildren)[];
  /** Whether the album opens here from the game at this address. If no page says so, it opens at the first. */
  holds?(address: string): boolean;
}

/** A puzzle's part of Open a puzzle and of Recent games. */
export interface Catalogue {
  /** A small picture of where a game stands. */
  miniature(record: GameRecord): VNode;
  /** The controls that open a puzzle which is not saved. `open` rejects with a reason for the player. */
  Openers?(props: { page: Page; open(address: string): Promise<void> }): VNode;
}

/** By the puzzle's id. */
export type Catalogues = Readonly<Record<string, Catalogue>>;
