import { type Mode, timesEachMove } from './mode.ts';
import { type GameRecord, isInProgress, type PreviousGame } from './record.ts';
import { boardAfter, type Rules } from './rules.ts';
import type { Clock } from './services.ts';
import { RunningClock, Stopwatch } from './stopwatch.ts';

/** One game being played: its board, its history, its clock and its result. It works for any puzzle and mode. */
export class Session<Board = unknown, Move = unknown> {
  #record: GameRecord<Move>;
  #board: Board;
  #isInView = false;
  #stopwatch: Stopwatch;
  /** The clock of a mode that times each move. It is there once the game has begun. */
  #running?: RunningClock;
  /** Rises whenever there is something new to save. */
  revision = 0;

  constructor(
    readonly rules: Rules<Board, Move>,
    readonly mode: Mode,
    record: GameRecord<Move>,
    private readonly clock: Clock,
  ) {
    this.#record = record;
    this.#board = boardAfter(rules, this.played) ?? rules.start;
    this.#stopwatch = new Stopwatch(record.playedMs, clock);
    const { begunAt } = this;
    if (begunAt !== undefined && timesEachMove(mode)) {
      // `Clock.now` cannot be compared between two visits, so the date tells how long ago the game began.
      const elapsed = Math.max(clock.date() - begunAt, record.stamps?.at(-1) ?? 0);
      this.#running = new RunningClock(clock.now() - elapsed, clock);
    }
  }

  get board(): Board {
    return this.#board;
  }

  get record(): GameRecord<Move> {
    return { ...this.#record, playedMs: this.#stopwatch.ms };
  }

  get moveCount(): number {
    return this.#record.moves.length - this.#record.undone;
  }

  /** The moves from the start to the present board. */
  get played(): Move[] {
    return this.#record.moves.slice(0, this.moveCount);
  }

  get isAtGoal(): boolean {
    return (this.rules.isFarEnough ?? this.rules.isGoal)(this.#board);
  }

  /** Whether the game has a result and no move is undone. The board then takes no more moves. */
  get isOver(): boolean {
    return this.#record.result !== undefined && this.#record.undone === 0;
  }

  get canUndo(): boolean {
    return this.#allowsUndo && this.moveCount > 0;
  }

  get canRedo(): boolean {
    return this.#allowsUndo && this.#record.undone > 0;
  }

  get isTiming(): boolean {
    return this.#stopwatch.isRunning;
  }

  /**
   * The date at which the game's clock started, if it has. For a record of an earlier release, it is worked out
   * from the last move.
   */
  get begunAt(): number | undefined {
    const { deal, moves, begunAt, playedAt, dealtAt, stamps } = this.#record;
    if (deal === 'free' || (moves.length === 0 && this.mode.clock !== 'from the deal')) return begunAt;
    return begunAt ?? (playedAt === undefined ? dealtAt : playedAt - (stamps?.at(-1) ?? 0));
  }

  /** While a race's clock runs: when it started, by `Clock.now`. */
  get runningSince(): number | undefined {
    return this.#record.result ? undefined : this.#running?.zero;
  }

  get #allowsUndo(): boolean {
    return this.mode.hasUndo && !(this.mode.ending === 'done' && this.#record.result);
  }

  /**
   * Makes a move at the time `at`, by `Clock.now`. Returns false if the move is not allowed. Making the move that
   * Redo would make counts as Redo and keeps the undone moves, unless `mayRedo` is false.
   */
  play(move: Move, at: number, mayRedo = true): boolean {
    const { clock, mode } = this;
    const { moves, deal, stamps = [] } = this.#record;
    if (mayRedo && this.canRedo && moves[this.moveCount] === move) return this.redo() !== undefined;
    const board = this.isOver || mode.moves === 'recorded' ? undefined : this.rules.after(this.#board, move);
    if (board === undefined) return false;
    const isDealt = deal !== 'free';
    if (isDealt && timesEachMove(mode)) this.#running ??= new RunningClock(at, clock);
    this.#goTo(board, {
      moves: [...this.played, move],
      undone: 0,
      result: undefined,
      begunAt: isDealt ? (this.begunAt ?? Math.max(0, clock.date() - clock.now() + at)) : undefined,
      playedAt: clock.date(),
      stamps: this.#running && [...stamps.slice(0, this.moveCount), this.timeAt(at)],
    });
    if (mode.ending === 'goal' && isDealt && this.isAtGoal) this.finish(at);
    return true;
  }

  /**
   * What the game's clock shows at the time `at`. Inputs can arrive out of order, so it is never before the last
   * move.
   */
  timeAt(at: number): number {
    if (!this.#running) return this.#stopwatch.ms;
    return Math.max(at - this.#running.zero, this.#record.stamps?.at(-1) ?? 0);
  }

  /** Ends the game as it stands. */
  finish(at: number): void {
    const { hinted, stamps } = this.#record;
    const { played, isAtGoal: isSolved } = this;
    this.#goTo(this.#board, {
      moves: played,
      undone: 0,
      stamps: stamps?.slice(0, played.length),
      result: { isSolved, moves: played.length, ms: this.timeAt(at), hinted },
    });
    if (this.rules.isGoal(this.#board)) this.offerSolution(played);
  }

  /** Returns the move that it took back. */
  undo(): Move | undefined {
    if (!this.canUndo) return undefined;
    const { played } = this;
    this.#goTo(this.rules.before(this.#board, played), { undone: this.#record.undone + 1 });
    return played.at(-1);
  }

  redo(): Move | undefined {
    if (!this.canRedo) return undefined;
    this.seek(this.moveCount + 1);
    return this.#record.moves[this.moveCount - 1];
  }

  /** Undoes or redoes until `count` moves are made. */
  seek(count: number): void {
    const { moves } = this.#record;
    if (!this.#allowsUndo || count < 0 || count > moves.length) return;
    const board =
      count < this.moveCount
        ? boardAfter(this.rules, moves.slice(0, count))
        : boardAfter(this.rules, moves.slice(this.moveCount, count), this.#board);
    this.#goTo(board ?? this.#board, { undone: moves.length - count });
  }

  /** Takes the last move back as if it had never been made. `before` is the record as it was then. */
  retract(before: GameRecord<Move>): void {
    const board = this.rules.before(this.#board, this.played);
    if (before.moves.length === 0 || before.result)
      this.#stopwatch = new Stopwatch(before.playedMs, this.clock);
    // What has been learnt about the scramble in the meantime still holds.
    const { solution, plan, par, isParProven, hinted, counted } = this.#record;
    this.#record = before;
    this.#goTo(board, { solution, plan, par, isParProven, hinted, counted });
    if (this.begunAt === undefined) this.#running = undefined;
  }

  /** The stopwatch runs from the first move to the end, while the board is in view. */
  setInView(isInView: boolean): void {
    const runs = isInView && this.mode.clock === 'in view' && isInProgress(this.#record);
    if (this.isTiming && !runs) this.revision++;
    this.#isInView = isInView;
    this.#stopwatch.setRunning(runs);
  }

  setHinted(isHinted: boolean): void {
    this.#set('hinted', isHinted);
  }

  markCounted(): void {
    this.#set('counted', true);
  }

  markRepeat(): void {
    const { result } = this.#record;
    this.#set('result', result && { ...result, isRepeat: true });
  }

  setPar(par: number, isProven: boolean): void {
    this.#set('par', par);
    this.#set('isParProven', isProven);
  }

  /** Keeps a solution if it is shorter than the one that is known. */
  offerSolution(moves: readonly Move[]): void {
    if (moves.length < (this.#record.solution?.length ?? Infinity)) this.#set('solution', moves);
  }

  /** Puts another solution of the same length in place of the one that is known. */
  setSolution(moves: readonly Move[]): void {
    this.#set('solution', moves);
  }

  /** Keeps the moves that hints are leading along. */
  setPlan(plan: readonly Move[]): void {
    this.#set('plan', plan);
  }

  /** Sets fields that a feature keeps in the record. The core saves them, but never looks at them. */
  setFeatureFields(fields: object): void {
    for (const [name, value] of Object.entries(fields)) this.#set(name as keyof GameRecord, value);
  }

  /** Names the game that Bring back returns to. */
  setPrevious(previous: PreviousGame | undefined): void {
    this.#set('previous', previous);
  }

  /** Adds the player's earlier best to the result. */
  setBestBefore(bestBefore: number | undefined): void {
    const { result } = this.#record;
    this.#set('result', result && { ...result, bestBefore });
  }

  #set<Name extends keyof GameRecord>(name: Name, value: GameRecord<Move>[Name]): void {
    if (this.#record[name] === value) return;
    this.#record = { ...this.#record, [name]: value };
    this.revision++;
  }

  #goTo(board: Board, changes: Partial<GameRecord<Move>>): void {
    this.#board = board;
    this.#record = { ...this.#record, ...changes };
    this.revision++;
    this.setInView(this.#isInView);
  }
}
