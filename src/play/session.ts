import { type Award, STAR_FACTOR } from './award.ts';
import { type Puzzle, replay } from './puzzle.ts';
import type { GameRecord } from './record.ts';
import { Stopwatch } from './stopwatch.ts';

export interface SessionListener {
  changed(): void;
  /** Called once in a game's life, however often its last move is undone and redone. */
  won(): void;
}

/** One game of either puzzle: its board, history, counter, clock and award. */
export class Session<Board, Move> {
  #record: GameRecord<Move>;
  #board: Board;
  #isWatched = false;
  readonly #stopwatch: Stopwatch;

  constructor(
    readonly puzzle: Puzzle<Board, Move>,
    record: GameRecord<Move>,
    private readonly listener?: SessionListener,
  ) {
    this.#record = record;
    this.#board = replay(puzzle, this.played) ?? puzzle.start;
    this.#stopwatch = new Stopwatch(record.playedMs);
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

  get isWon(): boolean {
    return this.#record.deal !== 'free' && this.puzzle.isGoal(this.#board);
  }

  get canUndo(): boolean {
    return this.moveCount > 0;
  }

  get canRedo(): boolean {
    return this.#record.undone > 0;
  }

  get isTiming(): boolean {
    return this.#stopwatch.isRunning;
  }

  /** What the present board has earned. Only a win from a full scramble earns anything. */
  get award(): Award | undefined {
    const { deal, hinted, par } = this.#record;
    if (!this.isWon || deal !== 'full') return undefined;
    if (hinted) return 'hinted';
    return par !== null && this.moveCount <= par * STAR_FACTOR ? 'star' : 'solved';
  }

  /** Makes the move, unless it is illegal or the game is won. */
  commit(move: Move): boolean {
    const board = this.isWon ? undefined : this.puzzle.after(this.#board, move);
    if (board === undefined) return false;
    this.#goTo(board, { moves: [...this.played, move], undone: 0 });
    return true;
  }

  /** Gives the move that it took back. */
  undo(): Move | undefined {
    return this.#takeBack({ undone: this.#record.undone + 1 });
  }

  /** Takes the last move back as if it had never been made, leaving nothing to redo. */
  retract(): Move | undefined {
    return this.#takeBack({ moves: this.played.slice(0, -1), undone: 0 });
  }

  redo(): Move | undefined {
    const move = this.#record.moves.at(this.moveCount);
    if (move !== undefined) this.seek(this.moveCount + 1);
    return move;
  }

  /** Undoes or redoes until the counter stands at `count`. */
  seek(count: number): void {
    const { moves } = this.#record;
    const board =
      count < this.moveCount
        ? replay(this.puzzle, moves.slice(0, count))
        : replay(this.puzzle, moves.slice(this.moveCount, count), this.#board);
    this.#goTo(board ?? this.#board, { undone: moves.length - count });
  }

  /** Writes down what lies outside the history: a hint asked for, or a way found. */
  note(facts: { hinted: true } | Partial<Pick<GameRecord<Move>, 'solution' | 'plan' | 'par'>>): void {
    this.#record = { ...this.#record, ...facts };
    this.listener?.changed();
  }

  /** The clock runs from the first move to the first win, while the game is in view. */
  setWatched(isWatched: boolean): void {
    this.#isWatched = isWatched;
    const { deal, moves, counted } = this.#record;
    this.#stopwatch.setRunning(isWatched && deal !== 'free' && moves.length > 0 && !counted);
  }

  #takeBack(history: Partial<GameRecord<Move>>): Move | undefined {
    const played = this.played;
    if (played.length > 0) this.#goTo(this.puzzle.before(this.#board, played), history);
    return played.at(-1);
  }

  #goTo(board: Board, history: Partial<GameRecord<Move>>): void {
    this.#board = board;
    this.#record = { ...this.#record, ...history };
    const { counted, solution } = this.#record;
    if (this.isWon) {
      const isShorter = solution === null || this.moveCount < solution.length;
      this.#record = { ...this.#record, counted: true, solution: isShorter ? this.played : solution };
    }
    this.setWatched(this.#isWatched);
    if (this.isWon && !counted) this.listener?.won();
    this.listener?.changed();
  }
}
