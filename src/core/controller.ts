import type { Game } from './game.ts';
import { Navigation } from './navigation.ts';
import { type Settings, saveSettings } from './preferences.ts';
import { anotherTry, type GameRecord, replayOf } from './record.ts';

/**
 * Takes every command and gives out a snapshot after each, with no screen.
 * `at` is when the input happened, by the steady clock.
 */
export class Controller extends Navigation {
  /** Makes the player's move, and tells whether it was accepted. */
  play(move: unknown, at: number = this.services.clock.now()): boolean {
    return this.#move(move, at, false);
  }

  /** The same for a move that is part of a drag, which `retract` can take back until `endDrag`. */
  drag(move: unknown, at: number = this.services.clock.now()): boolean {
    return this.#move(move, at, true);
  }

  /** Takes back the drag's last move. Where there is no Undo, pulling back is `move`, like any other. */
  retract(move: unknown, at: number = this.services.clock.now()): boolean {
    return this.command((game) => (game.session.mode.hasUndo ? game.retract() : game.play(move, at, false)));
  }

  endDrag(): void {
    this.command((game) => game.endDrag());
  }

  undo(): void {
    this.#travel((game) => game.goBack());
  }

  redo(): void {
    this.#travel((game) => {
      const { canRedo, record, moveCount } = game.session;
      if (canRedo) game.advance(record.moves[moveCount]);
    });
  }

  seek(count: number): void {
    this.#travel((game) => game.seek(count));
  }

  /** Hands the game in, in a mode that waits for that. */
  done(at: number = this.services.clock.now()): void {
    this.command((game) => {
      const { mode, record } = game.session;
      if (mode.ending !== 'done' || record.deal === 'free' || record.result) return;
      game.finish(at);
      game.findPar();
    });
  }

  scramble(): void {
    this.stopWatching();
    const record = this.command(({ level }) => level.scramble());
    if (record) this.deal(record);
  }

  /** Goes back to what a first visit to this level starts with. */
  startOver(): void {
    this.stopWatching();
    this.deal(this.command(({ level }) => level.fresh));
  }

  /** Plays the same scramble from its start. */
  tryAgain(): void {
    this.stopWatching();
    const record = this.command(({ session }) => session.record);
    if (record.moves.length > 0) this.deal(anotherTry(record));
  }

  bringBack(): void {
    const { puzzle, session } = this.command((game) => game);
    const previous = this.recent.offeredBy(puzzle, session.record);
    const recent = previous?.recent && this.recent.read(puzzle, previous.recent);
    if (previous?.recent && recent) {
      this.reopen(puzzle, [previous.recent, recent]);
    } else if (previous) {
      void this.open(previous.address);
      // Or a second press would go on to the game before that one.
      this.command((game) => game.session.note({ previous: undefined }));
    }
  }

  hint(): void {
    this.#withHelp((game) => {
      game.playback.pause();
      game.guide.ask();
    });
  }

  /** Switches Teach me on or off. On a board that has not been scrambled, it scrambles first. */
  teach(isOn: boolean): void {
    const { record, isAtGoal, mode } = this.command(({ session }) => session);
    if (isOn && isAtGoal && mode.hasHints && record.deal === 'free') this.scramble();
    if (isOn) this.#withHelp(({ session }) => session.note({ taughtFrom: session.moveCount }));
    else this.command(({ session }) => session.note({ taughtFrom: undefined }));
  }

  /** Follows the hints to the goal. On a game that is over, it plays the shortest known way from the start. */
  showSolution(): void {
    if (this.command(({ session }) => session.isOver)) this.watchPar();
    else this.#withHelp((game) => game.playback.play('solution'));
  }

  /** Replays the shortest known way from the start, which makes any later try of this scramble hinted. */
  watchPar(): void {
    this.stopWatching();
    const record = this.command((game) => {
      if (game.session.isOver) game.markHinted();
      return game.session.isOver ? game.session.record : undefined;
    });
    if (record?.solution) this.watch({ ...replayOf(record, record.solution), par: record.par });
  }

  /** Plays back another record. The level's own game waits, untouched, until `stopWatching`. */
  watch(record: GameRecord<unknown>): void {
    this.showReplay(record);
    this.playBack();
  }

  /** Goes on with a paused playback. Otherwise it plays the undone moves, or if there are none, all of them. */
  playBack(): void {
    this.command((game) => {
      const source = game.playback.state?.source ?? 'record';
      if (source === 'record' && !game.session.canRedo) game.seek(0);
      game.playback.play(source);
    });
  }

  pause(): void {
    this.command((game) => game.playback.pause());
  }

  changeSettings(change: Partial<Settings>): void {
    this.changeSaves(() => saveSettings(this.services.saves, change));
  }

  /** Makes a change to what is saved beside the game, and shows what comes of it. */
  changeSaves<Result>(change: () => Result): Result {
    const result = change();
    this.refresh();
    return result;
  }

  #move(move: unknown, at: number, isDrag: boolean): boolean {
    return this.command((game) => {
      const isMade = game.play(move, at, isDrag);
      game.findPar();
      return isMade;
    });
  }

  #travel(go: (game: Game) => void): void {
    this.command((game) => {
      game.playback.pause();
      go(game);
    });
  }

  /** Help of any kind counts as a hint, if the mode gives it and there is something to solve. */
  #withHelp(help: (game: Game) => void): void {
    this.command((game) => {
      const { session } = game;
      if (!session.mode.hasHints || session.isAtGoal) return;
      game.markHinted();
      help(game);
    });
  }
}
