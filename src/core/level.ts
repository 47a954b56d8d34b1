import type { Fields } from '../reader/link.ts';
import type { Collection } from '../storage/archive.ts';
import type { SaveKind } from '../storage/saves.ts';
import type { GameKinds } from './game-kinds.ts';
import type { Adviser, Update } from './guide.ts';
import type { Mode } from './mode.ts';
import type { GameRecord } from './record.ts';
import type { RulesReader } from './rules.ts';
import type { Services } from './services.ts';
import type { Session } from './session.ts';
import type { SceneDetails, Step, Today } from './snapshot.ts';

/** A puzzle's entry in the registry: its rules, addresses and saves. */
export interface Puzzle<Board, Move, Details extends SceneDetails> {
  readonly name: string;
  /** The id under which its last address is saved. It never changes. */
  readonly savedAs: string;
  readonly firstAddress: string;
  readonly readRules: RulesReader<Board, Move>;
  readonly games: GameKinds<Move>;
  /** What else it saves that Reset progress forgets. */
  readonly progress: readonly SaveKind<unknown>[];
  /** What else it saves that Reset progress leaves. */
  readonly belongings?: readonly SaveKind<unknown>[];
  /** What it keeps in the archive. */
  loadCollections?(services: Services): Promise<Collection<unknown>[]>;
  /** The level at an address, or undefined if the address is not this puzzle's. Throws if it is faulty. */
  readLevel(
    address: string,
    fields: Fields,
    services: Services,
  ): Loadable<Level<Board, Move, Details>> | undefined;
  /** The address that hands a game's start to somebody else. */
  linkTo(record: GameRecord<Move>): string;
  /** The address of the game in a slot, for a record that does not say. By default it is the slot's id. */
  addressOfSlot?(id: string): string;
  /** Brings up to date what an earlier release has saved. It runs after the first board, and on a restore. */
  upgrade?(services: Services): void;
  today?(services: Services): Today;
}

/** What may need code that is fetched on demand. */
export type Loadable<Value> = Value | Promise<Value>;

/** What an address opens: where a game is played, in which mode, and where it is saved. */
export interface Level<Board, Move, Details extends SceneDetails> {
  /** The address in its one spelling. */
  readonly address: string;
  readonly title: string;
  readonly mode: Mode;
  /** A link stands for one start for good, so a game from any other start belongs at another link. */
  readonly isLink: boolean;
  /** Without this the address bar is left bare, so that a bookmark opens the last game played. */
  readonly showsAddress: boolean;
  /** A visit on the side, such as a lesson, never counts as where the player last was. */
  readonly isAside?: boolean;
  /** Without a slot, the game is not saved. */
  readonly slot?: { readonly kind: SaveKind<GameRecord<Move>>; readonly id: string };
  /** What a first visit starts with. */
  readonly fresh: GameRecord<Move>;
  /** For a level whose rules are stricter than the puzzle's. */
  readonly readRules?: RulesReader<Board, Move>;
  /** Undefined where there is nothing to scramble. */
  scramble(): GameRecord<Move> | undefined;
  /** For a level whose links say more than the puzzle's. */
  linkTo?(record: GameRecord<Move>): string;
  /** Whether what the address stands for has changed since it was read. */
  isOutdated?(): boolean;
  hooks(session: Session<Board, Move>, update: Update): GameHooks<Move, Details>;
}

/** What a level adds to one game. Only `details` is called during a replay of another record. */
export interface GameHooks<Move, Details> {
  readonly adviser?: Adviser<Move>;
  /** Called before each snapshot. `step` is the move just made or taken back, and is given only once. */
  changed?(step: Step<Move> | undefined): void;
  /** Called once for each result, while `counted` still tells whether the scramble had one before. */
  ended?(): void;
  /** Called when a deal displaces a dealt game that has no result. */
  abandoned?(): void;
  /** What the scene needs beyond the rest of the snapshot. */
  details(): Details;
}

export type AnyPuzzle = Puzzle<unknown, unknown, SceneDetails>;
export type AnyLevel = Level<unknown, unknown, SceneDetails>;

/** A level with the puzzle that it belongs to. */
export interface Destination {
  readonly puzzle: AnyPuzzle;
  readonly level: AnyLevel;
}
