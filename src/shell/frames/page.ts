import type { Controller } from '../../core/controller.ts';
import type { AnyPuzzle } from '../../core/level.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Content } from '../../platform/dom.ts';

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
  /** Runs code that is fetched on demand, and tells the player if it cannot be had. */
  withModule<Module>(loading: Promise<Module>, use: (module: Module) => void): void;
  loadCatalogues(): Promise<ReadonlyMap<AnyPuzzle, Catalogue>>;
}

/** One scene's Help and More. */
export interface Menus<Shown> {
  help(snapshot: Shown, page: Page): Content[];
  /** At most seven entries. */
  more(snapshot: Shown, page: Page): HTMLElement[];
}

/** A puzzle that was found in pasted text. */
export interface PastedPuzzle {
  readonly address: string;
  readonly boards: Pick<GameRecord<unknown>, 'start' | 'goal'>;
}

/** A puzzle's part of Open a puzzle. */
export interface Catalogue {
  /** A small picture of where a game stands. */
  miniature(record: GameRecord<unknown>): SVGElement;
  /** The puzzles in a text, or undefined if it is a link. Throws if it cannot be read. */
  readPasted?(text: string): PastedPuzzle[] | undefined;
  /** What may be pasted. */
  pasteHelp?(): HTMLElement;
  /** Other ways to open one. `address` may throw, with a reason for the player. */
  openers?(open: (address: () => string) => void): Content[];
}
