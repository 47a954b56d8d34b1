import type { Fields } from '../reader/link.ts';
import type { Collection } from '../storage/archive.ts';
import type { AnyKind, SaveKind, SavesReader } from '../storage/saves.ts';
import type { GameKinds } from './game-kinds.ts';
import type { Adviser, Update } from './hints.ts';
import type { Mode } from './mode.ts';
import type { Challenge, GameRecord } from './record.ts';
import type { RulesReader } from './rules.ts';
import type { Services } from './services.ts';
import type { Session } from './session.ts';
import type { LastMove, SceneDetails } from './snapshot.ts';
import type { Tab } from './tabs.ts';

// What puzzles and their features tell the core. A puzzle has features, and a feature turns addresses into levels.

/** One of the games, such as Traffic Jam. */
export interface Puzzle<Board = unknown, Move = unknown> extends Tab {
  readonly readRules: RulesReader<Board, Move>;
  readonly games: GameKinds<Move>;
  readonly features: readonly Feature<Board, Move>[];
  readonly oldGames?: OldGames<Move>;
  /** The address that lets somebody else play from the same start. */
  linkTo(record: GameRecord<Move>, name?: string): string;
  /** The address at which a slot's game is played. Without this, the slot's id is its address. */
  addressOfSlot?(id: string): string;
}

/** Finished games that pile up, and are seldom opened again. They wait in the archive until their level is opened. */
export interface OldGames<Move = unknown> {
  /** The kinds of slot that they are in. */
  readonly kinds: readonly SaveKind<GameRecord<Move>>[];
  /** `now` is by `Clock.date`. */
  isOld(record: GameRecord<Move>, now: number): boolean;
  /** Whether the player has had a game at that address which may be old by now. */
  isExpectedAt(address: string, saves: SavesReader, now: number): boolean;
}

/** All that the core knows of one folder, such as Race: its addresses, and what it saves. */
export interface Feature<Board = unknown, Move = unknown> {
  /** An address with one of these fields is this feature's. The very first feature gets all that no other opens. */
  readonly fields?: readonly string[];
  readonly tab?: Tab;
  readonly readLevel?: LevelReader<Board, Move>;
  /**
   * Use this in place of `readLevel` to have the code fetched only when it is needed. It is called before each
   * address is opened, so it can also do any slow work that the address needs.
   */
  loadLevels?(fields: Fields, services: Services): Promise<LevelReader<Board, Move>>;
  /** What Reset progress forgets, and the names by which its warning calls that. */
  readonly progress?: { readonly kinds: readonly AnyKind[]; readonly names: readonly string[] };
  /** What else the feature saves. Reset progress leaves it alone. */
  readonly otherSaves?: readonly AnyKind[];
  /** What the feature keeps in the archive, for backups and Reset progress. */
  loadCollection?(services: Services): Promise<Collection<unknown>>;
  /** Converts what an earlier release has saved. */
  upgrade?(services: Services): void;
}

/** Returns undefined for an address that names no level, and throws for a faulty one. It changes nothing. */
export type LevelReader<Board, Move> = (
  fields: Fields,
  services: Services,
  address: string,
) => Level<Board, Move> | undefined;

/** Where a level's game is saved. A slot holds one game at a time. */
export interface Slot<Move = unknown> {
  readonly kind: SaveKind<GameRecord<Move>>;
  readonly id: string;
}

/** What an address opens: what is played there, in which mode, and where it is saved. */
export interface Level<Board = unknown, Move = unknown> {
  /** The address in its standard spelling. */
  readonly address: string;
  readonly title: string;
  /** The id of the tab that it belongs to, among its puzzle's tabs. */
  readonly tab?: string;
  readonly mode: Mode;
  /** A link always means the same start. So a Scramble here leads to another link. */
  readonly isLink: boolean;
  /** If no button leads here, an unfinished game is listed in Recent games, so that it can be found again. */
  readonly isOffMenu?: boolean;
  /** If false, the address bar shows no address, so that a bookmark opens the last game played. */
  readonly showsAddress: boolean;
  /** If true, only its own tab leads back here. The next visit opens the game that was played before. */
  readonly isDetour?: boolean;
  /** Without a slot, the game is not saved. */
  readonly slot?: Slot<Move>;
  /** The game that a first visit starts with. */
  readonly fresh: GameRecord<Move>;
  readonly challenge?: Challenge<Move>;
  /** What to tell the player if only part of the address could be read. */
  readonly warning?: string;
  /** For a level whose rules differ from the puzzle's. */
  readonly readRules?: RulesReader<Board, Move>;
  /** Only a replay has this: the level whose own game is waiting until the replay ends. */
  readonly waiting?: Level<Board, Move>;
  /** Makes a new game. Returns undefined if the level cannot be scrambled. */
  scramble(): GameRecord<Move> | undefined;
  /** For a level whose links say more than the puzzle's. */
  linkTo?(record: GameRecord<Move>): string;
  /** Whether the address has to be read again, as what it stands for has been edited. */
  isOutdated?(): boolean;
  /** Once the player has finished with this level: the one that its tabs lead to instead. */
  successor?(): Level<Board, Move> | undefined;
  /** Called when the player opens this level. */
  entered?(): void;
  /** Makes the referee for one game. */
  referee(session: Session<Board, Move>, update: Update): Referee<Move>;
}

/** What a level adds to one game: what a win earns, who gives hints, and what its scene must know. */
export interface Referee<Move = unknown, Details = SceneDetails> {
  readonly adviser?: Adviser<Move>;
  /** Called before each snapshot, except in a replay. `lastMove` is given only if it is new. */
  changed?(lastMove: LastMove<Move> | undefined): void;
  /** Called once when the game gets its result. */
  ended?(): void;
  /** Called when a new game takes the place of a scrambled one that has no result. */
  abandoned?(): void;
  /** Values for the snapshot. Asking for them changes nothing. */
  details(): Details;
}
