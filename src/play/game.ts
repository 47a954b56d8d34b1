import type { Place } from './place.ts';
import type { PuzzleReader } from './puzzle.ts';
import { type GameRecord, isInProgress } from './record.ts';
import type { Saves, Shelf } from './saves.ts';
import { Session } from './session.ts';

export type Advice<Move> =
  | { readonly kind: 'move'; readonly move: Move; readonly remaining: number; readonly isProven: boolean }
  /** The position is lost: `count` moves back, `remaining` moves win. */
  | { readonly kind: 'undo'; readonly count: number; readonly remaining: number };

/** Where a place's game is saved, and what a first visit starts with. */
export interface Seat<Move> {
  readonly slot: string;
  readonly fresh: GameRecord<Move>;
}

export interface GameKind<Board, Move> {
  readonly shelf: Shelf<GameRecord<Move>>;
  readonly readPuzzle: PuzzleReader<Board, Move>;
}

/** An ended game is on offer until the new one is this many moves old. */
const MOVES_TO_FORGET = 5;

/** The game at one place: its session, saved at every change, and the dealing of the next one. */
export abstract class Game<Board, Move> {
  readonly session: Session<Board, Move>;
  abstract readonly place: Place;
  readonly readPuzzle: PuzzleReader<Board, Move>;
  readonly #shelf: Shelf<GameRecord<Move>>;
  protected readonly slot: string;
  #saved?: GameRecord<Move>;

  constructor(
    protected readonly saves: Saves,
    { shelf, readPuzzle }: GameKind<Board, Move>,
    { slot, fresh }: Seat<Move>,
  ) {
    this.readPuzzle = readPuzzle;
    this.#shelf = shelf;
    this.slot = slot;
    this.#saved = saves.read(shelf, slot);
    const record = this.#saved?.goal === fresh.goal ? this.#saved : fresh;
    this.session = new Session(readPuzzle(record), record, {
      changed: () => this.changed(),
      won: () => this.won(),
    });
  }

  /** The next move toward the goal; undefined if the board moved on during the search. */
  abstract advise(): Promise<Advice<Move> | undefined>;
  /** Saves a scrambled game, and gives the place where it is. */
  abstract scramble(): Place;
  /** The place that hands this game's start to somebody else. */
  abstract get link(): Place;
  /** Where a new record belongs. A link stands for its own start for good, so others get a new link. */
  protected abstract homeOf(record: GameRecord<Move>): { place: Place; slot: string };
  protected abstract won(): void;

  /** Whether another tab, a restore or a reset has replaced the saved game. */
  get isStale(): boolean {
    return this.saves.read(this.#shelf, this.slot) !== this.#saved;
  }

  /** Starts any background work. A tab does not call it while it only mirrors another's game. */
  prepare(): void {}

  /** Ends all work on the game, which is going out of view. */
  close(): void {
    this.setWatched(false);
  }

  setWatched(isWatched: boolean): void {
    const wasTiming = this.session.isTiming;
    this.session.setWatched(isWatched);
    // A few seconds on the clock are not worth overwriting somebody else's change.
    const isOurs = (): boolean => !this.saves.hasChanged(this.#shelf, this.slot) && !this.isStale;
    if (wasTiming && !isWatched && isOurs()) this.changed();
  }

  /** The game that the last deal cut short, while it can still be brought back. */
  get ended(): GameRecord<Move> | undefined {
    const { moves, counted } = this.session.record;
    if (moves.length >= MOVES_TO_FORGET || counted) return undefined;
    return this.saves.read(this.#shelf, endedSlot(this.slot));
  }

  bringBack(): Place {
    const { ended } = this;
    if (!ended) return this.place;
    this.saves.write(this.#shelf, endedSlot(this.slot), undefined);
    // A link's game stays in its own slot, where it may have been played further since.
    const home = this.homeOf(ended);
    const kept = home.slot === this.slot ? undefined : this.saves.read(this.#shelf, home.slot);
    return kept ? home.place : this.deal(ended);
  }

  protected deal(record: GameRecord<Move>): Place {
    this.session.setWatched(false);
    const { place, slot } = this.homeOf(record);
    const present = this.session.record;
    const displaced = slot === this.slot ? undefined : this.saves.read(this.#shelf, slot);
    // A second stray press must not push out the longer game that the first one ended.
    const [longest] = [this.ended, displaced, present]
      .flatMap((game) => (game && isInProgress(game, this.readPuzzle) ? [game] : []))
      .sort((a, b) => b.moves.length - a.moves.length);
    this.saves.write(this.#shelf, endedSlot(this.slot), undefined);
    // A link that was never played has nothing to save that the link does not hold.
    const isUnplayedLink = slot !== this.slot && present.moves.length === 0 && !present.hinted;
    if (isUnplayedLink) this.saves.write(this.#shelf, this.slot, undefined);
    this.saves.write(this.#shelf, endedSlot(slot), longest);
    this.saves.write(this.#shelf, slot, record);
    return place;
  }

  protected changed(): void {
    this.#saved = this.session.record;
    this.saves.write(this.#shelf, this.slot, this.#saved);
  }
}

function endedSlot(slot: string): string {
  return `ended:${slot}`;
}
