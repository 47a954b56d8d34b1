import { InputError, quote } from '../model/input-error.ts';
import { readBoard, writeBoard } from '../model/rotation/board-text.ts';
import { BUILT_IN_PATTERNS, type BuiltInPattern } from '../model/rotation/built-in-patterns.ts';
import { type Move, reversed } from '../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../model/rotation/pattern.ts';
import { scramble } from '../model/rotation/scramble.ts';
import { AWARD_SHELF, isBlack } from './award.ts';
import { Coach, type Solver } from './coach.ts';
import { type Advice, Game, type Seat } from './game.ts';
import { OWN_PATTERN_SHELF, type OwnPattern } from './own-patterns.ts';
import { type Place, type RotationPlace, sharedPlace, writeAddress } from './place.ts';
import { rotationPuzzle } from './puzzle.ts';
import { type GameRecord, gameShelf, newRecord, rotationMove } from './record.ts';
import { RESULTS_SHELF, resultsId } from './results.ts';
import { calendarDate, dailyPuzzle } from './rotation/daily.ts';
import type { Saves } from './saves.ts';
import { settingsOf } from './settings.ts';

export const ROTATION_SHELF = gameShelf('game', rotationMove, rotationPuzzle);

/** A game of Gradual Insanity: on a built-in pattern, the player's own, a numbered board or a link. */
export class RotationGame extends Game<Pattern, Move> {
  readonly title: string;
  /** Only a game picked from the menu bar can turn a square black. */
  readonly builtIn?: BuiltInPattern;
  readonly #coach: Coach;
  /** Called when par has been found. */
  onPar?: () => void;
  readonly #own?: OwnPattern;

  constructor(
    saves: Saves,
    solver: Solver,
    readonly place: RotationPlace,
  ) {
    const seat = seatAt(place, saves);
    super(saves, { shelf: ROTATION_SHELF, readPuzzle: rotationPuzzle }, seat);
    this.title = seat.title;
    this.builtIn = seat.builtIn;
    this.#own = seat.own;
    this.#coach = new Coach(this.session, solver, () => this.onPar?.());
  }

  /** The player's own pattern can also be renamed, repainted or deleted under an open game. */
  override get isStale(): boolean {
    return (
      super.isStale ||
      (this.place.kind === 'pattern' && this.saves.read(OWN_PATTERN_SHELF, this.place.id) !== this.#own)
    );
  }

  override prepare(): void {
    void this.#coach.findPar();
  }

  override close(): void {
    this.#coach.dismiss();
    super.close();
  }

  advise(): Promise<Advice<Move> | undefined> {
    this.session.note({ hinted: true });
    return this.#coach.advise();
  }

  scramble(): Place {
    const { goal } = this.session.puzzle;
    const { depth } = settingsOf(this.saves);
    const moves = scramble(goal, depth);
    return this.deal(newRecord(writeBoard(goal), writeBoard(goal.after(moves)), depth, reversed(moves)));
  }

  get link(): Place {
    const { start, goal } = this.session.puzzle;
    return sharedPlace({ start, goal });
  }

  /** The first pattern after this one, round the bar, whose square is not black. */
  get nextUnsolved(): BuiltInPattern | undefined {
    const here = BUILT_IN_PATTERNS.findIndex(({ id }) => id === this.builtIn?.id);
    const others = [...BUILT_IN_PATTERNS.slice(here + 1), ...BUILT_IN_PATTERNS.slice(0, Math.max(here, 0))];
    return others.find(({ id }) => !isBlack(this.saves.read(AWARD_SHELF, id)));
  }

  protected homeOf(record: GameRecord<Move>): { place: Place; slot: string } {
    if (this.place.kind !== 'shared' && this.place.kind !== 'daily')
      return { place: this.place, slot: this.slot };
    const place = sharedPlace({ start: readBoard(record.start), goal: this.session.puzzle.goal });
    const slot = writeAddress(place);
    const today = { kind: 'daily', date: calendarDate() } as const;
    return { place: seatAt(today, this.saves).slot === slot ? today : place, slot };
  }

  protected override changed(): void {
    const { award } = this.session;
    if (award && this.builtIn) this.saves.merge(AWARD_SHELF, this.builtIn.id, award);
    super.changed();
  }

  protected won(): void {
    const { goal, start, deal, hinted, playedMs } = this.session.record;
    if (deal !== 'full') return;
    const moves = this.session.played;
    this.saves.merge(RESULTS_SHELF, resultsId(goal, hinted), {
      solves: [{ at: Date.now(), moves: moves.length, ms: playedMs }],
      best: { goal, start, moves },
    });
  }
}

interface RotationSeat extends Seat<Move> {
  readonly title: string;
  readonly builtIn?: BuiltInPattern;
  readonly own?: OwnPattern;
}

function seatAt(place: RotationPlace, saves: Saves): RotationSeat {
  switch (place.kind) {
    case 'numbered': {
      const title = `Numbered ${place.shape.columns}×${place.shape.rows}`;
      return { title, slot: writeAddress(place), fresh: freePlay(numberedPattern(place.shape)) };
    }
    case 'daily':
      return { ...seatAt(sharedPlace(dailyPuzzle(place.date)), saves), title: `Daily ${place.date}` };
    case 'shared': {
      const { start, goal } = place;
      const title = BUILT_IN_PATTERNS.find((pattern) => pattern.goal.equals(goal))?.name;
      return {
        title: title ? `${title} (link)` : 'Shared puzzle',
        slot: writeAddress(place),
        fresh: start.equals(goal) ? freePlay(goal) : newRecord(writeBoard(goal), writeBoard(start), 'given'),
      };
    }
    case 'pattern': {
      const builtIn = BUILT_IN_PATTERNS.find(({ id }) => id === place.id);
      if (builtIn) return { title: builtIn.name, builtIn, slot: place.id, fresh: freePlay(builtIn.goal) };
      const own = saves.read(OWN_PATTERN_SHELF, place.id);
      if (!own) throw new InputError(`There is no pattern ${quote(place.id)} in this browser.`);
      // With the board in the slot's name, editing a pattern does not overwrite the game on its old form.
      return {
        title: own.name,
        own,
        slot: `${place.id}:${own.board}`,
        fresh: freePlay(readBoard(own.board)),
      };
    }
  }
}

function freePlay(goal: Pattern): GameRecord<Move> {
  return newRecord<Move>(writeBoard(goal), writeBoard(goal), 'free', []);
}
