import type { ComponentChildren, VNode } from 'preact';
import type { Controller } from '../../core/controller.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Snapshot } from '../../core/snapshot.ts';

export const CANNOT_LOAD = 'That part of the game could not be loaded. Reconnect, and reload.';

/** What the page does for its scenes and frames. */
export interface Page {
  readonly controller: Controller;
  /** Whether nothing had been saved when the page was opened. */
  readonly isFirstVisit: boolean;
  /** Opens an address, and tells the player if that fails. */
  go(address: string): void;
  /** Puts passing news on the status line. */
  say(news: string): void;
  /** Says why something failed, until the player dismisses it. */
  alert(trouble: string): void;
  /** Closes any frame that is open, and gives this one every snapshot from now on. */
  present(frame: Overlay): void;
  /** Runs code that is fetched on demand, if the same scene is still on show. Tells the player if it cannot be had. */
  withModule<Module>(loading: Promise<Module>, use: (module: Module) => void): void;
  loadCatalogues(): Promise<Catalogues>;
}

/** A frame, as the page sees it. */
export interface Overlay {
  paint(snapshot: Snapshot): void;
  close(): void;
}

/** What a card, a panel or the contents of a frame are a function of. */
export interface ViewProps<Shown = Snapshot> {
  readonly page: Page;
  readonly snapshot: Shown;
}

/** One scene's part of Help, More and Settings. */
export interface Menus<Shown> {
  Help(props: ViewProps<Shown>): ComponentChildren;
  /** At most four entries. Copy link, Open a puzzle and Settings follow them. */
  More(props: ViewProps<Shown>): ComponentChildren;
  Settings?(props: ViewProps<Shown>): ComponentChildren;
  /** The address that Copy link hands on, if it is not the snapshot's `link`. */
  link?(snapshot: Shown): string | undefined;
}

/** A puzzle that was found in pasted text. */
export interface PastedPuzzle {
  readonly address: string;
  readonly record: GameRecord;
}

/** A puzzle's part of Open a puzzle. */
export interface Catalogue {
  /** A small picture of where a game stands. */
  miniature(record: GameRecord): VNode;
  /** The puzzles in a text, or undefined if it is a link. Throws if it cannot be read. */
  readPasted?(text: string): PastedPuzzle[] | undefined;
  /** What may be pasted. */
  pasteHelp?(): VNode;
  /** Other ways to open one. */
  openers?(open: (address: string) => Promise<void>): VNode;
}

/** By the puzzle's id. */
export type Catalogues = Readonly<Record<string, Catalogue>>;
