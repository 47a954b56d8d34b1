import { Guide, type Update } from './guide.ts';
import type { AnyLevel, AnyPuzzle, Destination, GameHooks } from './level.ts';
import { Playback } from './playback.ts';
import type { RecentGames } from './recent-games.ts';
import type { GameRecord } from './record.ts';
import { addToLog, isLogged } from './scramble-log.ts';
import type { Services } from './services.ts';
import { Session } from './session.ts';
import type { GameView, SceneDetails, Step } from './snapshot.ts';

type AnyRecord = GameRecord<unknown>;

/** The game at one level, with its hint and its playback. It lasts until another is shown. */
export class Game implements Destination {
  readonly puzzle: AnyPuzzle;
  readonly level: AnyLevel;
  readonly session: Session<unknown, unknown>;
  readonly guide: Guide<unknown>;
  readonly playback: Playback<unknown>;
  readonly hooks: GameHooks<unknown, SceneDetails>;
  #step?: Step<unknown>;
  #reportedStep?: Step<unknown>;
  /** For each move of the drag under way, how things stood before it. */
  #drag: { readonly record: AnyRecord; readonly hadHint: boolean }[] = [];
  /** What the slot held when it was last read or written. */
  #saved?: AnyRecord;
  #savedRevision = 0;

  /** Without a `record`, it is the one saved at the level, or else the level's fresh one. */
  constructor(
    { puzzle, level }: Destination,
    private readonly services: Services,
    private readonly recent: RecentGames,
    update: Update,
    record?: AnyRecord,
  ) {
    this.puzzle = puzzle;
    this.level = level;
    this.#saved = this.#read();
    const first = record ?? (this.#saved?.goal === level.fresh.goal ? this.#saved : level.fresh);
    const rules = (level.readRules ?? puzzle.readRules)(first);
    this.session = new Session(rules, level.mode, first, services.clock);
    if (record) this.session.revision++;
    this.hooks = level.hooks(this.session, update);
    this.guide = new Guide(this.hooks.adviser, services.clock, update);
    this.playback = new Playback(this, services.clock, update);
  }

  /** Whether another tab, a restore or a reset has changed the saved game. */
  get isStale(): boolean {
    const { slot } = this.level;
    return (slot && this.services.saves.hasChanged(slot.kind, slot.id)) || this.#read() !== this.#saved;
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
    if (before.record.result && !result && previous?.recent) this.recent.remove(this.puzzle, previous.recent);
    const move = this.session.played.at(-1);
    this.session.retract(before.record);
    this.#moved({ move, isBack: true, isByHand: true });
    this.#drag = drag;
    if (before.hadHint) this.guide.ask();
    return true;
  }

  endDrag(): void {
    this.#drag = [];
  }

  advance(move: unknown): void {
    this.#commit(move, this.services.clock.now(), false);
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
    this.session.finish(at);
    this.#moved(undefined);
    this.#count();
  }

  markHinted(): void {
    this.session.note({ hinted: true });
    if (this.level.mode.keepsGames) addToLog(this.services.saves, this.session.record, 'hinted');
  }

  /** Starts the search for par, if the mode wants it by now. */
  findPar(): void {
    const { mode, record } = this.session;
    if (mode.par === 'at once' || (mode.par === 'at the end' && record.result))
      this.hooks.adviser?.findPar?.();
  }

  /** Takes up whatever has changed, and tells whether that was saved. */
  settle(): boolean {
    const { session, level, services } = this;
    if (session.isOver && !this.playback.state?.isPlaying) this.playback.end();
    if (level.mode.moves === 'any')
      this.hooks.changed?.(this.#step === this.#reportedStep ? undefined : this.#step);
    this.#reportedStep = this.#step;
    if (!level.slot || session.revision === this.#savedRevision) return false;
    this.#savedRevision = session.revision;
    const { record } = session;
    this.#saved = isUntouched(record, level.fresh) ? undefined : { ...record, address: level.address };
    services.saves.write(level.slot.kind, level.slot.id, this.#saved);
    return this.isSaved;
  }

  /** Ends all that runs. The time played is saved, though never over somebody else's change. */
  close(): void {
    this.playback.end();
    this.guide.forget();
    this.hooks.adviser?.close?.();
    this.session.setInView(false);
    if (!this.isStale) this.settle();
  }

  view(): GameView<unknown, unknown, SceneDetails> {
    const { level, session } = this;
    const { address, showsAddress, isLink, title, mode } = level;
    const { record, rules, board, moveCount, isAtGoal, isOver, isTiming } = session;
    return {
      ...{ address, showsAddress, isLink, title, mode, record, board, moveCount, isAtGoal, isOver, isTiming },
      link: level.linkTo?.(record) ?? this.puzzle.linkTo(record),
      start: rules.start,
      goal: rules.goal,
      isBoardHidden: mode.hidesBoard && record.moves.length > 0 && !record.result,
      step: this.#step,
      hint: this.guide.hint,
      playback: this.playback.state,
      can: {
        move: mode.moves === 'any' ? !isOver : session.canRedo,
        undo: session.canUndo,
        redo: session.canRedo,
        hint: mode.hasHints && !isOver,
        bringBack: this.recent.offeredBy(this.puzzle, record) !== undefined,
      },
      details: this.hooks.details(),
    };
  }

  #commit(move: unknown, at: number, isByHand: boolean): boolean {
    const { session } = this;
    const before = session.record;
    if (!session.commit(move, at)) return false;
    const { result } = session.record;
    // A new move inside a finished game's record begins another try, and the finished game is kept.
    if (before.result && result !== before.result && session.mode.keepsGames) {
      session.note({ previous: this.recent.add(this, { ...before, undone: 0 }) });
    }
    this.#moved({ move, isBack: false, isByHand });
    if (result && result !== before.result) this.#count();
    return true;
  }

  #count(): void {
    const { session, services } = this;
    if (isLogged(services.saves, session.record, 'counted')) session.note({ counted: true });
    if (session.mode.keepsGames) addToLog(services.saves, session.record, 'counted');
    this.hooks.ended?.();
    session.note({ counted: true, previous: undefined, taughtFrom: undefined });
  }

  #moved(step: Step<unknown> | undefined): void {
    this.#step = step;
    this.#drag = [];
    this.guide.forget();
  }

  #read(): AnyRecord | undefined {
    const { slot } = this.level;
    return slot && this.services.saves.read(slot.kind, slot.id);
  }
}

/** A level that was only opened has nothing to save that its address does not hold. */
function isUntouched(
  { deal, start, moves, hinted, counted, previous }: AnyRecord,
  fresh: AnyRecord,
): boolean {
  return (
    deal === fresh.deal && start === fresh.start && moves.length === 0 && !hinted && !counted && !previous
  );
}
