import { type Hint, Hints, type Update } from './hints.ts';
import type { Level, Puzzle, Referee } from './level.ts';
import { Playback } from './playback.ts';
import type { GameRecord, PreviousGame } from './record.ts';
import type { SavedGames } from './saved-games.ts';
import { ScrambleHistory } from './scramble-history.ts';
import type { Services } from './services.ts';
import { Session } from './session.ts';
import type { GameView, LastMove, SceneDetails } from './snapshot.ts';

/** The game on show. It ties a `Session` to its level's slot, referee, hints and playback. */
export class Game {
  readonly session: Session;
  readonly history: ScrambleHistory;
  readonly hints: Hints<unknown>;
  readonly playback: Playback<unknown>;
  readonly referee: Referee;
  #lastMove?: LastMove<unknown>;
  #isFreshWin = false;
  /** The last move that the referee has been told of. */
  #reportedMove?: LastMove<unknown>;
  /** For each move of the drag under way, how things stood before it. */
  #dragSteps: { readonly record: GameRecord; readonly hint?: Hint<unknown> }[] = [];
  /** What the slot held when it was last read or written. */
  #saved?: GameRecord;
  #savedRevision = 0;

  /** Without a `record`, it continues the game that is saved at the level, or else begins the level's fresh one. */
  constructor(
    readonly puzzle: Puzzle,
    readonly level: Level,
    private readonly games: SavedGames,
    private readonly services: Services,
    update: Update,
    record?: GameRecord,
  ) {
    const { clock } = services;
    this.#saved = games.read(level);
    const first = record ?? (this.#saved?.goal === level.fresh.goal ? this.#saved : level.fresh);
    const rules = (level.readRules ?? puzzle.readRules)(first);
    this.history = new ScrambleHistory(first, rules.isScramble, level.mode, services);
    this.session = new Session(rules, level.mode, { ...first, hinted: this.history.isHinted(first) }, clock);
    this.referee = level.referee(this.session, update);
    this.hints = new Hints(this.referee.adviser, clock, update);
    this.playback = new Playback(this, clock, update);
    if (record) this.#save();
  }

  /** Whether another browser tab, a restore or a reset has changed the saved game. */
  get isStale(): boolean {
    const { slot } = this.level;
    if (slot && this.services.saves.hasChanged(slot.kind, slot.id)) return true;
    return this.games.read(this.level) !== this.#saved;
  }

  get isSaved(): boolean {
    return this.#saved !== undefined;
  }

  /** Makes the player's own move. Returns false if it is refused. */
  play(move: unknown, at: number): boolean {
    if (!this.#makeMove(move, at, true)) return false;
    if (this.session.canRedo && this.playback.state?.source === 'record') this.playback.pause();
    else this.playback.end();
    return true;
  }

  /** As `play`, but `retract` can take the move back until the drag ends. */
  drag(move: unknown, at: number): boolean {
    const steps = [...this.#dragSteps, { record: this.session.record, hint: this.hints.current }];
    if (!this.play(move, at)) return false;
    if (!this.session.isOver) this.#dragSteps = steps;
    return true;
  }

  /** Takes back the drag's last move as if it had never been made. Returns false if there is none. */
  retract(): boolean {
    const before = this.#dragSteps.at(-1);
    if (!before) return false;
    const earlierSteps = this.#dragSteps.slice(0, -1);
    const { previous, result } = this.session.record;
    const move = this.session.played.at(-1);
    this.session.retract(before.record);
    this.#boardChanged({ move, isBack: true, isByHand: true });
    this.#dragSteps = earlierSteps;
    if (before.hint) this.hints.repeat(before.hint);
    // The move had sent a finished game to Recent games. That game is back now, so its copy can go.
    if (before.record.result && !result && previous?.recent) {
      this.#save();
      this.games.removeRecent(this.level, previous.recent);
    }
    return true;
  }

  endDrag(): void {
    this.#dragSteps = [];
  }

  /** Makes a move on the player's behalf, as Redo and a playback do. */
  advance(move: unknown): void {
    this.#makeMove(move, this.services.clock.now(), false);
  }

  undo(): void {
    const move = this.session.undo();
    if (move !== undefined) this.#boardChanged({ move, isBack: true, isByHand: false });
  }

  seek(count: number): void {
    this.session.seek(count);
    this.#boardChanged(undefined);
  }

  finish(at: number): void {
    this.#refreshHinted();
    this.session.finish(at);
    this.#boardChanged(undefined);
    this.#countResult();
  }

  /** Help of any kind counts as a hint. Returns false, and counts nothing, if no help can be given now. */
  takeHelp(): boolean {
    const canHelp = this.level.mode.hasHints && !this.session.isAtGoal;
    if (canHelp) this.markHinted();
    return canHelp;
  }

  markHinted(): void {
    this.session.setHinted(true);
    this.history.noteHint();
  }

  /** Called when the player gives this game up for a new one. */
  abandon(): void {
    const { record, begunAt } = this.session;
    if (record.deal === 'free' || record.result) return;
    this.referee.abandoned?.();
    if (begunAt !== undefined) this.history.noteSeen();
  }

  /** Tells the referee what a command has changed, and saves it. Returns true if a game was saved. */
  afterCommand(): boolean {
    const { session, referee } = this;
    const { mode, record } = session;
    if (session.isOver && !this.playback.state?.isPlaying) this.playback.end();
    if (mode.moves === 'any')
      referee.changed?.(this.#lastMove === this.#reportedMove ? undefined : this.#lastMove);
    else if (session.moveCount > 0) this.history.noteSeen();
    this.#reportedMove = this.#lastMove;
    this.#refreshHinted();
    if (mode.par === 'at once' || (mode.par === 'at the end' && record.result)) referee.adviser?.findPar?.();
    return session.revision !== this.#savedRevision && this.#save();
  }

  /** Stops all timers and searches, and saves the time played, unless somebody else has changed the save. */
  close(): void {
    this.playback.end();
    this.hints.clear();
    this.referee.adviser?.close?.();
    this.session.setInView(false);
    if (!this.isStale) this.afterCommand();
  }

  /** Closes this game for one at `next`. If that has another slot, this game stays in its own, and the way back is returned. */
  leaveFor(next: Level): PreviousGame | undefined {
    const { level } = this;
    this.close();
    const { record } = this.session;
    if (!level.slot || level.slot.id === next.slot?.id) return undefined;
    if (record.moves.length > 0) return { address: level.address };
    if (!record.hinted && !record.counted) this.games.save(level, undefined);
    return undefined;
  }

  view(): GameView<unknown, unknown, SceneDetails> {
    const { level, session, puzzle } = this;
    const { mode, record, rules, isOver } = session;
    return {
      puzzle: puzzle.id,
      tab: level.tab,
      address: level.address,
      showsAddress: level.showsAddress,
      isLink: level.isLink,
      link: level.linkTo?.(record) ?? puzzle.linkTo(record),
      title: level.title,
      challenge: level.challenge,
      isWatching: level.waiting !== undefined,
      waitingMoves: level.waiting && this.games.read(level.waiting)?.moves,
      mode,
      record,
      scramble: this.history.view,
      start: rules.start,
      goal: rules.goal,
      board: session.board,
      isBoardHidden: mode.hidesBoard && record.moves.length > 0 && !record.result,
      moveCount: session.moveCount,
      isAtGoal: session.isAtGoal,
      isOver,
      isFreshWin: this.#isFreshWin,
      isTiming: session.isTiming,
      runningSince: session.runningSince,
      lastMove: this.#lastMove,
      hint: this.hints.current,
      playback: this.playback.state,
      can: {
        move: mode.moves === 'any' ? !isOver : session.canRedo,
        undo: session.canUndo,
        redo: session.canRedo,
        hint: mode.hasHints && !isOver,
        showSolution: mode.hasHints && this.referee.adviser !== undefined && (isOver || !session.isAtGoal),
        bringBack: this.games.offeredBy(puzzle, record) !== undefined,
      },
      details: this.referee.details(),
    };
  }

  #save(): boolean {
    const { level, session } = this;
    if (!level.slot) return false;
    this.#savedRevision = session.revision;
    this.#saved = isUntouched(session.record, level.fresh)
      ? undefined
      : { ...session.record, address: level.address };
    this.games.save(level, this.#saved);
    return this.isSaved;
  }

  #makeMove(move: unknown, at: number, isByHand: boolean): boolean {
    const { session, level } = this;
    this.#refreshHinted();
    const before = session.record;
    const hint = this.hints.current;
    // A player may win alone, undo, take a hint and make the same moves again. That is a new try, with hints.
    // Were those moves taken for Redo, they would lead back to the old win without hints.
    const isChosen = isByHand || this.playback.state?.source === 'solution';
    const isHintedSinceWin = before.hinted && before.result?.hinted === false;
    if (!session.play(move, at, !(isChosen && isHintedSinceWin))) return false;
    const { result } = session.record;
    // A new move after undoing a win begins another try. The finished game goes to Recent games.
    if (before.result && result !== before.result && session.mode.keepsGames) {
      const finished = { address: level.address, title: level.title, record: { ...before, undone: 0 } };
      session.setPrevious(this.games.addRecent(this.puzzle, finished));
    }
    this.#boardChanged({
      move,
      isBack: false,
      isByHand,
      isHinted: hint?.kind === 'move' && hint.move === move,
    });
    if (result && result !== before.result) this.#countResult();
    return true;
  }

  /** Another browser tab may have had a hint on this scramble, or an old hint may have expired. */
  #refreshHinted(): void {
    this.session.setHinted(this.history.isHinted(this.session.record));
  }

  #countResult(): void {
    const { session, history } = this;
    this.#isFreshWin = session.isAtGoal;
    if (history.isRepeat(session.record)) session.markRepeat();
    this.referee.ended?.();
    history.noteResult(session.record);
    session.markCounted();
    session.setPrevious(undefined);
  }

  #boardChanged(lastMove: LastMove<unknown> | undefined): void {
    this.#lastMove = lastMove;
    this.#isFreshWin = false;
    this.#dragSteps = [];
    this.hints.clear();
  }
}

/** A level that was only opened needs no save, as its address gives the same game again. */
function isUntouched(record: GameRecord, fresh: GameRecord): boolean {
  const { deal, start, moves, hinted, counted, previous, own } = record;
  const isFresh =
    deal === fresh.deal && start === fresh.start && JSON.stringify(own) === JSON.stringify(fresh.own);
  return isFresh && moves.length === 0 && !hinted && !counted && !previous;
}
