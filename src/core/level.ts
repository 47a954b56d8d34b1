import type { Fields } from '../reader/link.ts';
import type { Collection } from '../storage/archive.ts';
import type { AnyKind, SaveKind } from '../storage/saves.ts';
import type { GameKinds } from './game-kinds.ts';
import type { Adviser, Update } from './guide.ts';
import type { Mode } from './mode.ts';
import type { Challenge, GameRecord } from './record.ts';
import type { RulesReader } from './rules.ts';
import type { Services } from './services.ts';
import type { Session } from './session.ts';
import type { LastMove, SceneDetails, Today } from './snapshot.ts';

/** A puzzle, or one of its ways to play. Pressing it returns to where the player left it. */
export interface Tab {
  /** Its last address is saved under this, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly firstAddress: string;
}

/** One entry in the list of puzzles: its rules, its saved games and its ways of playing. */
export interface Puzzle<Board = unknown, Move = unknown> extends Tab {
  readonly readRules: RulesReader<Board, Move>;
  readonly games: GameKinds<Move>;
  readonly features: readonly Feature<Board, Move>[];
  /** The address that hands a game's start to somebody else. */
  linkTo(record: GameRecord<Move>, name?: string): string;
  /** The address of the game in a slot, for a record that does not say. By default it is the slot's id. */
  addressOfSlot?(id: string): string;
}

/** All that the core knows of one folder, such as Race: its addresses, and what it saves. */
export interface Feature<Board = unknown, Move = unknown> {
  /** The field that marks an address as this feature's. One feature has none, and reads the rest. */
  readonly field?: string;
  /** Its tab among the puzzle's ways to play. */
  readonly way?: Tab;
  readonly readLevel?: LevelReader<Board, Move>;
  /** In place of `readLevel`, for code that is fetched on demand. */
  loadLevels?(): Promise<LevelReader<Board, Move>>;
  /** What Reset progress forgets, and how its warning names that. */
  readonly progress?: { readonly kinds: readonly AnyKind[]; readonly names: readonly string[] };
  /** What else it saves, which Reset progress leaves. */
  readonly belongings?: readonly AnyKind[];
  /** What it keeps in the archive. */
  loadCollection?(services: Services): Promise<Collection<unknown>>;
  /** Brings up to date what an earlier release has saved. */
  upgrade?(services: Services): void;
  today?(services: Services): Today;
}

/** Gives undefined for an address that names no level, and throws for one that is faulty. It changes nothing. */
export type LevelReader<Board, Move> = (
  fields: Fields,
  services: Services,
  address: string,
) => Level<Board, Move> | undefined;

/** Where a level's game is saved. */
export interface Slot<Move = unknown> {
  readonly kind: SaveKind<GameRecord<Move>>;
  readonly id: string;
}

/** What an address opens: where a game is played, in which mode, and where it is saved. */
export interface Level<Board = unknown, Move = unknown> {
  /** The address in its one spelling. */
  readonly address: string;
  readonly title: string;
  /** The id of the way to play that it belongs to. */
  readonly way?: string;
  readonly mode: Mode;
  /** A link stands for one start for good, so a game from any other start belongs at another link. */
  readonly isLink: boolean;
  /** No button leads to it, so a game in progress is listed among the recent ones. */
  readonly isOffMenu?: boolean;
  /** Without this the address bar is left bare, so that a bookmark opens the last game played. */
  readonly showsAddress: boolean;
  /** A visit on the side, such as the course, is returned to only by its own tab. */
  readonly isAside?: boolean;
  /** Without a slot, the game is not saved. */
  readonly slot?: Slot<Move>;
  /** What a first visit starts with. */
  readonly fresh: GameRecord<Move>;
  readonly challenge?: Challenge<Move>;
  /** What the player must be told, because the address asked for more than could be opened. */
  readonly caveat?: string;
  /** For a level whose rules differ from the puzzle's. */
  readonly readRules?: RulesReader<Board, Move>;
  /** Undefined where there is nothing to scramble. */
  scramble(): GameRecord<Move> | undefined;
  /** For a level whose links say more than the puzzle's. */
  linkTo?(record: GameRecord<Move>): string;
  /** Whether what the address stands for has changed since it was read. */
  isOutdated?(): boolean;
  /** Whether its day was won before today, so that a player who comes back should meet today's instead. */
  isSpent?(): boolean;
  /** Called when the player comes here, before this is remembered as where they last were. */
  entered?(): void;
  referee(game: Refereed<Board, Move>): Referee<Move>;
}

/** A game as its referee sees it. */
export interface Refereed<Board, Move> {
  readonly session: Session<Board, Move>;
  readonly update: Update;
  /** Makes a move on the player's behalf. */
  advance(move: Move): void;
}

/** What a level adds to one game: what a win earns, who gives hints, and what its scene must know. */
export interface Referee<Move = unknown, Details = SceneDetails> {
  readonly adviser?: Adviser<Move>;
  /** Called before each snapshot, except in a replay. Each move is given only once. */
  changed?(lastMove: LastMove<Move> | undefined): void;
  /** Called once for each result. */
  ended?(): void;
  /** Called when a deal displaces a dealt game that has no result. */
  abandoned?(): void;
  /** Values for the snapshot. Asking for them changes nothing. */
  details(): Details;
}

/** A level with the puzzle that it belongs to. */
export interface Place {
  readonly puzzle: Puzzle;
  readonly level: Level;
}
