import type { Mode } from './mode.ts';
import type { GameRecord } from './record.ts';
import { boardAfter, type Rules } from './rules.ts';
import type { Clock } from './services.ts';
import { Stopwatch } from './stopwatch.ts';

/** What can be written in a record without moving in it. */
export type Notes<Move> = Partial<Omit<GameRecord<Move>, 'goal' | 'start' | 'deal' | 'moves' | 'undone'>>;

/** The board, history, clock and result of one game of any puzzle, under the rules of a mode. */
export class Session<Board, Move> {
  #record: GameRecord<Move>;
  #board: Board;
  #isInView = false;
  #stopwatch: Stopwatch;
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
    this.#stopwatch = new Stopwatch(record.playedMs, () => clock.now());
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
    return this.rules.isGoal(this.#board);
  }

  /** Whether the game stands at its end, where the board rests. */
  get isOver(): boolean {
    return this.#record.result !== undefined && this.#record.undone === 0;
  }

  get canUndo(): boolean {
    return this.#canTravel && this.moveCount > 0;
  }

  get canRedo(): boolean {
    return this.#canTravel && this.#record.undone > 0;
  }

  get isTiming(): boolean {
    return this.#stopwatch.isRunning;
  }

  get #canTravel(): boolean {
    return this.mode.hasUndo && !(this.mode.ending === 'done' && this.#record.result);
  }

  /** Makes a move at a time by the steady clock, if it is allowed. The record's next move is a Redo. */
  commit(move: Move, at: number): boolean {
    const { moves, deal, stamps = [] } = this.#record;
    if (this.canRedo && moves[this.moveCount] === move) return this.redo() !== undefined;
    const board =
      this.isOver || this.mode.moves === 'recorded' ? undefined : this.rules.after(this.#board, move);
    if (board === undefined) return false;
    const isStamped = this.mode.clock === 'stamps';
    this.#goTo(board, {
      moves: [...this.played, move],
      undone: 0,
      result: undefined,
      playedAt: this.clock.date(),
      stamps: isStamped ? [...stamps.slice(0, this.moveCount), this.#sinceDeal(at)] : undefined,
    });
    if (this.mode.ending === 'goal' && deal !== 'free' && this.isAtGoal) this.finish(at);
    return true;
  }

  /** Ends the game as it stands. */
  finish(at: number): void {
    const { hinted, solution, playedMs, stamps } = this.record;
    const { played, isAtGoal: isSolved } = this;
    const ms = this.mode.clock === 'stamps' ? this.#sinceDeal(at) : playedMs;
    this.#goTo(this.#board, {
      moves: played,
      undone: 0,
      stamps: stamps?.slice(0, played.length),
      result: { isSolved, moves: played.length, ms, hinted },
      solution: isSolved && played.length < (solution?.length ?? Infinity) ? played : solution,
    });
  }

  /** Gives the move that it took back. */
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

  /** Undoes or redoes until the counter stands at `count`. */
  seek(count: number): void {
    const { moves } = this.#record;
    if (!this.#canTravel || count < 0 || count > moves.length) return;
    const board =
      count < this.moveCount
        ? boardAfter(this.rules, moves.slice(0, count))
        : boardAfter(this.rules, moves.slice(this.moveCount, count), this.#board);
    this.#goTo(board ?? this.#board, { undone: moves.length - count });
  }

  /** Takes the last move back as if it had never been made. `before` is the record as it was then. */
  retract(before: GameRecord<Move>): void {
    const { moves, undone, result, playedAt, stamps, taughtFrom, previous } = before;
    const history = { moves, undone, result, playedAt, stamps, taughtFrom, previous };
    if (moves.length === 0 || result)
      this.#stopwatch = new Stopwatch(before.playedMs, () => this.clock.now());
    this.#goTo(this.rules.before(this.#board, this.played), history);
  }

  note(notes: Notes<Move>): void {
    const record = this.#record;
    if (Object.entries(notes).every(([name, value]) => record[name as keyof Notes<Move>] === value)) return;
    this.#record = { ...record, ...notes };
    this.revision++;
  }

  /** The clock runs from the first move to the end, while the board is in view. */
  setInView(isInView: boolean): void {
    const { deal, moves, result } = this.#record;
    const runs = isInView && this.mode.clock === 'in view' && deal !== 'free' && moves.length > 0 && !result;
    if (this.isTiming && !runs) this.revision++;
    this.#isInView = isInView;
    this.#stopwatch.setRunning(runs);
  }

  /** Never less than the last stamp: a reload brings another steady clock, which may be behind. */
  #sinceDeal(at: number): number {
    const { dealtAt = at, stamps } = this.#record;
    return Math.max(at - dealtAt, stamps?.at(-1) ?? 0);
  }

  #goTo(board: Board, changes: Partial<GameRecord<Move>>): void {
    this.#board = board;
    this.#record = { ...this.#record, ...changes };
    this.revision++;
    this.setInView(this.#isInView);
  }
}
