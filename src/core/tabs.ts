import * as v from 'valibot';
import type { SaveKind } from '../storage/saves.ts';

/** A puzzle, or one of its ways to play. Pressing its tab returns to where the player left it. */
export interface Tab {
  /** The tab's last address is saved under this id, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly firstAddress: string;
  /** The id of some levels that have no tab of their own, and are listed as this way to play. */
  readonly includes?: string;
}

/** Whether a game counts as this way to play. */
export function isWayOf(
  { id, includes }: Tab,
  game: { readonly puzzle: string; readonly tab?: string },
): boolean {
  return [id, includes].includes(game.tab ?? game.puzzle);
}

/** Used in place of a tab's id, it stands for whichever tab was played last. */
export const LATEST = 'latest';

/** The address last played under each tab. */
export const SAVED_LAST_ADDRESSES: SaveKind<string> = { name: 'place', noun: 'address', schema: v.string() };
