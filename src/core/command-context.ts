import type { SavesReader } from '../storage/saves.ts';
import type { Game } from './game.ts';
import type { Level } from './level.ts';
import type { Levels } from './levels.ts';
import type { GameRecord } from './record.ts';
import type { SavedGames } from './saved-games.ts';
import type { Clock, Services } from './services.ts';

/** Everything that a command may use and change. */
export interface CommandContext extends Services {
  readonly levels: Levels;
  readonly games: SavedGames;
  /** The game on show. */
  currentGame(): Game;
  /** The same, after ending any replay that the player is watching. */
  ownGame(): Game;
  /** Puts another game on show: `record`, or else the one that is saved at that level. */
  showGame(level: Level, record?: GameRecord): Game;
}

/** What a view may look at. Nothing in it can write to storage. */
export interface ReadContext {
  readonly saves: SavesReader;
  readonly clock: Clock;
  readonly levels: Pick<Levels, 'features' | 'fields' | 'find' | 'firstAddressOf'>;
}
