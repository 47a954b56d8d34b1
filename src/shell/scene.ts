import type { Puzzle } from '../core/level.ts';
import type { SceneDetails, Snapshot } from '../core/snapshot.ts';
import type { Applet } from './applet.ts';
import type { Stage } from './canvas/stage.ts';
import type { Catalogue, Menus, Page } from './frames/page.ts';

/** One screen of a puzzle. Each part is fetched when it is first wanted. */
export interface Scene<Board, Move, Details> {
  applet(): Promise<new (page: Page, stage: Stage) => Applet<Board, Move, Details>>;
  menus(): Promise<Menus<Snapshot<Board, Move, Details>>>;
}

/** A puzzle's entry in the registry of scenes: one for each that its snapshots can name. */
export type ScenesOf<Entry> =
  Entry extends Puzzle<infer Board, infer Move, infer Details extends SceneDetails>
    ? {
        readonly scenes: { readonly [Each in Details as Each['scene']]: Scene<Board, Move, Each> };
        catalogue(): Promise<Catalogue>;
      }
    : never;
