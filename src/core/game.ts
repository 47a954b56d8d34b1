import { Guide, type Update } from './guide.ts';
import type { Level, Place, Puzzle, Referee, Refereed } from './level.ts';
import type { Places } from './places.ts';
import { Playback } from './playback.ts';
import type { GameRecord } from './record.ts';
import type { SavedGames } from './saved-games.ts';
import { ScrambleHistory } from './scramble-history.ts';
import type { Services } from './services.ts';
import { Session } from './session.ts';
import type { GameView, LastMove, SceneDetails } from './snapshot.ts';

/** What a command works with: the services, and the owners of places and saved games. */
export interface Desk extends Services {
  readonly places: Places;
  readonly games: SavedGames;
}

/** The game at one level, with its referee, its hint and its playback. It lasts until another is shown. */
export class Game implements Place, Refereed<unknown, unknown> {
  readonly puzzle: Puzzle;
  readonly level: Level;
  readonly session: Session;
  readonly history: ScrambleHistory;
  readonly guide: Guide<unknown>;
  readonly playback: Playback<unknown>;
  readonly referee: Referee;
  #lastMove?: LastMove<unknown>;
  #reportedMove?: LastMove<unknown>;
  /** For each move of the drag under way, how things stood before it. */
  #drag: { readonly record: GameRecord; readonly hadHint: boolean }[] = [];
  /** What the slot held when it was last read or written. */
  #saved?: GameRecord;
  #savedRevision = 0;

  /** Without a `record`, it is the one saved at the level, or else the level's fresh one. */
  constructor(
    { puzzle, level }: Place,
    private readonly desk: Desk,
    readonly update: Update,
    record?: GameRecord,
  ) {
    this.puzzle = puzzle;
    this.level = level;
    this.#saved = desk.games.read(level);
    const first = record ?? (this.#saved?.goal === level.fresh.goal ? this.#saved : level.fresh);
    const rules = (level.readRules ?? puzzle.readRules)(first);
    this.history = new ScrambleHistory(first, rules.isScramble, level.mode, desk);
    this.session = new Session(
      rules,
      level.mode,
      { ...first, hinted: this.history.isAided(first) },
      desk.clock,
    );
    this.referee = level.referee(this);
    this.guide = new Guide(this.referee.adviser, desk.clock, update);
    this.playback = new Playback(this, desk.clock, update);
    if (record) this.#save();
  }

  /** Whether another tab, a restore or a reset has changed the saved game. */
  get isStale(): boolean {
    const { slot } = this.level;
    return (
      (slot && this.desk.saves.hasChanged(slot.kind, slot.id)) ||
      this.desk.games.read(this.level) !== this.#saved
    );
  }

  get isSaved(): boolean {
    return this.#saved !== undefined;
  }

  /** The player's own move. One that is part of a drag can be retracted until the drag ends. */
  play(move: unknown, at: number, isDrag: boolean): boolean {
    const drag = isDrag ? [...this.#drag, { record: this.session.record, hadHint: !!this.guide.hint }] : [];
    if (!this.#commit(move, at, true)) return false;
    if (this.session.canRedo && this.playback.state?.source === 'record') this.playback.pause();
    else this.playback.end();
    this.#drag = this.session.isOver ? [] : drag;
    return true;
  }

  retract(): boolean {
    const [before, drag] = [this.#drag.at(-1), this.#drag.slice(0, -1)];
    if (!before) return false;
    const { previous, result } = this.session.record;
    const move = this.session.played.at(-1);
    this.session.retract(before.record);
    this.#moved({ move, isBack: true, isByHand: true });
    this.#drag = drag;
    if (before.hadHint) this.guide.ask();
    // The move had displaced a finished game, which is now back.
    if (before.record.result && !result && previous?.recent) {
      this.#save();
      this.desk.games.release(this, previous.recent);
    }
    return true;
  }

  endDrag(): void {
    this.#drag = [];
  }

  advance(move: unknown): void {
    this.#commit(move, this.desk.clock.now(), false);
  }

  goBack(): void {
    const move = this.session.undo();
    if (move !== undefined) this.#moved({ move, isBack: true, isByHand: false });
  }

  seek(count: number): void {
    this.session.seek(count);
    this.#moved(undefined);
  }

  finish(at: number): void {
    this.#recall();
    this.session.finish(at);
    this.#moved(undefined);
    this.#count();
  }

  markHinted(): void {
    this.session.setHinted(true);
    this.history.noteHint();
  }

  /** Called when a deal is about to displace this game. */
  abandon(): void {
    const { record, begunAt } = this.session;
    if (record.deal === 'free' || record.result) return;
    this.referee.abandoned?.();
    if (begunAt !== undefined) this.history.noteSeen();
  }

  /** Takes up whatever a command has changed, before its snapshot. Tells whether there was anything to save. */
  settle(): boolean {
    const { session, referee } = this;
    const { mode, record } = session;
    if (session.isOver && !this.playback.state?.isPlaying) this.playback.end();
    if (mode.moves === 'any')
      referee.changed?.(this.#lastMove === this.#reportedMove ? undefined : this.#lastMove);
    else if (session.moveCount > 0) this.history.noteSeen();
    this.#reportedMove = this.#lastMove;
    this.#recall();
    if (mode.par === 'at once' || (mode.par === 'at the end' && record.result)) referee.adviser?.findPar?.();
    return session.revision !== this.#savedRevision && this.#save();
  }

  /** Ends all that runs. The time played is saved, though never over somebody else's change. */
  close(): void {
    this.playback.end();
    this.guide.forget();
    this.referee.adviser?.close?.();
    this.session.setInView(false);
    if (!this.isStale) this.settle();
  }

  view(): GameView<unknown, unknown, SceneDetails> {
    const { level, session, puzzle } = this;
    const { address, showsAddress, isLink, title, way, mode, challenge } = level;
    const { record, rules, board, moveCount, isAtGoal, isOver, isTiming, runningSince } = session;
    return {
      ...{ address, showsAddress, isLink, title, way, mode, challenge },
      ...{ record, board, moveCount, isAtGoal, isOver, isTiming, runningSince },
      puzzle: puzzle.id,
      link: level.linkTo?.(record) ?? puzzle.linkTo(record),
      scramble: this.history.view,
      start: rules.start,
      goal: rules.goal,
      isBoardHidden: mode.hidesBoard && record.moves.length > 0 && !record.result,
      lastMove: this.#lastMove,
      hint: this.guide.hint,
      playback: this.playback.state,
      can: {
        move: mode.moves === 'any' ? !isOver : session.canRedo,
        undo: session.canUndo,
        redo: session.canRedo,
        hint: mode.hasHints && !isOver,
        bringBack: this.desk.games.offeredBy(puzzle, record) !== undefined,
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
    this.desk.games.save(this, this.#saved);
    return this.isSaved;
  }

  #commit(move: unknown, at: number, isByHand: boolean): boolean {
    const { session } = this;
    this.#recall();
    const before = session.record;
    const { hint } = this.guide;
    // Whoever retraces an unaided win after a hint is making another try, which must not end in that win.
    const isChosen = isByHand || this.playback.state?.source === 'solution';
    const isHintedSince = before.hinted && before.result?.hinted === false;
    if (!session.commit(move, at, !(isChosen && isHintedSince))) return false;
    const { result } = session.record;
    // A new move inside a finished game's record begins another try, and the finished game is kept.
    if (before.result && result !== before.result && session.mode.keepsGames)
      session.offerBack(
        this.desk.games.keep(this.puzzle, { ...this.level, record: { ...before, undone: 0 } }),
      );
    this.#moved({ move, isBack: false, isByHand, isHinted: hint?.kind === 'move' && hint.move === move });
    if (result && result !== before.result) this.#count();
    return true;
  }

  /** Another tab, or midnight, may have changed whether this game counts as aided. */
  #recall(): void {
    this.session.setHinted(this.history.isAided(this.session.record));
  }

  #count(): void {
    const { session, history } = this;
    if (history.isRepeat(session.record)) session.markRepeat();
    this.referee.ended?.();
    history.noteResult(session.record);
    session.markCounted();
    session.offerBack(undefined);
    session.teachFrom(undefined);
  }

  #moved(lastMove: LastMove<unknown> | undefined): void {
    this.#lastMove = lastMove;
    this.#drag = [];
    this.guide.forget();
  }
}

/** A level that was only opened has nothing to save that its address does not hold. */
function isUntouched(
  { deal, start, moves, hinted, counted, previous, own }: GameRecord,
  fresh: GameRecord,
): boolean {
  const isFresh =
    deal === fresh.deal && start === fresh.start && JSON.stringify(own) === JSON.stringify(fresh.own);
  return isFresh && moves.length === 0 && !hinted && !counted && !previous;
}
