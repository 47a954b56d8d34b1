import type { Game } from '../play/game.ts';
import type { Place } from '../play/place.ts';
import type { GameRecord } from '../play/record.ts';
import type { Saves } from '../play/saves.ts';
import { Session } from '../play/session.ts';
import type { Stage } from './canvas/stage.ts';
import { block, element, setText } from './dom.ts';
import { Guide } from './guide.ts';
import { Playback } from './playback.ts';
import { Button } from './widgets/button.ts';
import { type Offer, StatusLine } from './widgets/status-line.ts';

/** What the page does for an applet and its frames. */
export interface AppletContext {
  readonly stage: Stage;
  readonly saves: Saves;
  /** Opens the game at a place, and shows the place in the address bar. */
  go(place: Place): void;
  /** Takes up changes to what is saved. */
  refresh(): void;
  /** Runs code that is fetched on demand, and tells the player if it cannot be had. */
  withModule<Module>(loading: Promise<Module>, use: (module: Module) => void): void;
}

/** The one move by which the board has just changed, for a view to animate. */
export interface Step<Move> {
  readonly move: Move;
  readonly isBack: boolean;
}

/**
 * The base of both scenes: life cycle, toolbar, move counter and status line.
 * A subclass adds a board, and turns input on it into calls of `play`.
 */
export abstract class Applet<Board, Move, Played extends Game<Board, Move>> {
  readonly element = element('main');
  readonly playback = new Playback(() => this.paint());
  readonly guide: Guide<Board, Move> = new Guide(this);
  protected readonly counter = element('span', { className: 'counter' });
  protected readonly toolbar = block('toolbar');
  protected readonly buttons: Record<'scramble' | 'undo' | 'redo' | 'hint', Button>;
  protected readonly status: StatusLine;
  /** A finished game that is being watched in place of the player's own. */
  #replay?: Session<Board, Move>;

  constructor(
    readonly context: AppletContext,
    public game: Played,
  ) {
    const { stage } = context;
    this.buttons = {
      scramble: new Button(stage, 'Scramble', () => this.scramble()),
      undo: new Button(stage, 'Undo', () => this.undo()),
      redo: new Button(stage, 'Redo', () => this.redo()),
      hint: new Button(stage, 'Hint', () => this.hint()),
    };
    this.toolbar.append(...Object.values(this.buttons).map((button) => button.element));
    this.status = new StatusLine(stage, () => this.focusBoard());
  }

  /** The scene's parts, in reading order. */
  protected abstract parts(): HTMLElement[];
  abstract focusBoard(): void;
  abstract showMore(): void;
  protected abstract paintBoard(step?: Step<Move>): void;
  /** The name of the button that makes a move. */
  abstract nameOf(move: Move): string;
  /** A few words on a move that has just been made or taken back. */
  protected abstract report(step: Step<Move>): string;
  /** What to say of the position when there is no move to report: how to begin, or that it is won. */
  protected abstract situation(): string;
  protected abstract offersHints(): boolean;
  protected abstract offersAfterWin(): Offer[];

  /** Lays the scene out. Called once, before the first `start`. */
  init(): this {
    this.element.append(...this.parts(), this.status.element);
    return this;
  }

  /** Shows a game. */
  start(game: Played): void {
    this.game = game;
    this.changed();
  }

  /** The clock runs only while the player can see their game. */
  setVisible(isVisible: boolean): void {
    this.game.setWatched(isVisible && !this.isReplay);
    this.paint();
  }

  /** Ends all that runs: the game is going out of view. */
  stop(): void {
    this.guide.forget();
    this.#replay = undefined;
    this.playback.end();
    this.game.close();
  }

  /** Brings every element up to date at once. The canvas follows in the next frame. */
  paint(step?: Step<Move>): void {
    const { session, buttons } = this;
    setText(this.counter, `Moves: ${session.moveCount}`);
    buttons.undo.setEnabled(session.canUndo);
    buttons.redo.setEnabled(session.canRedo);
    buttons.hint.setEnabled(!this.isReplay);
    buttons.hint.element.hidden = !this.offersHints();
    this.paintBoard(step);
    this.status.offer(this.#offers());
  }

  /** The session on show. */
  get session(): Session<Board, Move> {
    return this.#replay ?? this.game.session;
  }

  get isReplay(): boolean {
    return this.#replay !== undefined;
  }

  say(news: string): void {
    this.status.say(news);
  }

  /** Makes the player's move, and tells whether it was accepted. */
  play(move: Move): boolean {
    if (this.isReplay || !this.session.commit(move)) return false;
    this.playback.end();
    this.game.prepare();
    this.changed({ move, isBack: false });
    return true;
  }

  undo(): void {
    this.#stepped(this.session.undo(), true);
  }

  redo(): void {
    this.#stepped(this.session.redo(), false);
  }

  /** Takes back a move of the gesture under way. */
  retract(): void {
    this.#stepped(this.session.retract(), true);
  }

  seek(count: number): void {
    this.playback.pause();
    this.session.seek(count);
    this.changed();
  }

  scramble(): void {
    this.context.go(this.game.scramble());
  }

  hint(): void {
    if (this.offersHints()) void this.guide.hint();
  }

  /** Plays the undone moves again; from the start, if none are undone. */
  playRecord(): void {
    if (!this.session.canRedo) this.seek(0);
    this.playback.play(() => {
      const move = this.session.redo();
      if (move !== undefined) this.changed({ move, isBack: false });
      return this.session.record.undone;
    });
  }

  pause(): void {
    this.playback.pause();
    this.paint();
  }

  /** Replays a finished game. The player's own waits, untouched. */
  watch(record: GameRecord<Move>): void {
    this.game.setWatched(false);
    this.#replay = new Session(this.game.readPuzzle(record), record);
    this.playRecord();
  }

  #stepped(move: Move | undefined, isBack: boolean): void {
    if (move === undefined) return;
    this.playback.pause();
    this.changed({ move, isBack });
  }

  /** Takes up a change of the session. */
  changed(step?: Step<Move>): void {
    this.guide.forget();
    if (this.session.isWon && !this.playback.isPlaying) this.playback.end();
    this.paint(step);
    this.say(this.#news(step));
  }

  #news(step?: Step<Move>): string {
    if (this.isReplay)
      return `Replay: move ${this.session.moveCount} of ${this.session.record.moves.length}.`;
    return step && !this.session.isWon ? this.report(step) : this.situation();
  }

  #offers(): Offer[] {
    const { playback, context, game } = this;
    const offers: Offer[] = [];
    if (playback.isPlaying) offers.push({ label: 'Pause', accept: () => this.pause() });
    if (playback.isPaused) offers.push({ label: 'Resume', accept: () => playback.play() });
    if (this.isReplay) return [...offers, { label: 'Back to game', accept: () => context.go(game.place) }];
    if (offers.length > 0) return offers;
    if (this.session.isWon) return this.offersAfterWin();
    return game.ended ? [{ label: 'Bring back last game', accept: () => context.go(game.bringBack()) }] : [];
  }
}
