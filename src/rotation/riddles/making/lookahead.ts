import { allMoves, type Move } from '../../../model/rotation/move.ts';
import { type Pattern, sourcesAfter } from '../../../model/rotation/pattern.ts';

/** The search gives up after this many boards, and then assumes that the greedy player wins. */
const MOST_GREEDY_BOARDS = 60;

/**
 * Looks a few moves ahead toward one picture. Its boards are strings with a letter for each dot. Its answers choose
 * the riddles of the day, so they must never change. That is why it does not use the solver.
 */
export class Lookahead {
  readonly goal: string;
  readonly moves: readonly Move[];
  /** For each move, the cell that each cell's dot comes from. */
  readonly #sources: ReadonlyMap<Move, number[]>;
  /** For each move in turn, only the dots that it moves. */
  readonly #slides: readonly { readonly from: number; readonly to: number }[][];
  readonly #nearGoal: ReadonlyMap<string, number>;

  /** It lists every board within `reach` moves of the goal, which makes `isWithin` quick for up to twice that. */
  constructor(
    picture: Pattern,
    private readonly reach: number,
  ) {
    this.goal = picture.cells.join('');
    this.moves = allMoves(picture);
    this.#sources = new Map(this.moves.map((move) => [move, sourcesAfter(picture, [move])]));
    this.#slides = [...this.#sources.values()].map((sources) =>
      sources.flatMap((from, to) => (from === to ? [] : { from, to })),
    );
    this.#nearGoal = this.#around(this.goal, reach);
  }

  after(board: string, move: Move): string {
    let moved = '';
    for (const cell of this.#sources.get(move) ?? []) moved += board[cell];
    return moved;
  }

  countWrong(board: string): number {
    let count = 0;
    for (let cell = 0; cell < board.length; cell++) if (board[cell] !== this.goal[cell]) count++;
    return count;
  }

  /**
   * The number of wrong dots after each of `moves`, without building those boards. A move that changes nothing counts as
   * `Infinity`.
   */
  countWrongAfterEach(board: string): number[] {
    const { goal } = this;
    const before = this.countWrong(board);
    return this.#slides.map((slides) => {
      let count = before;
      let changes = false;
      for (const { from, to } of slides) {
        if (board[from] === board[to]) continue;
        changes = true;
        count += Number(board[to] === goal[to]) - Number(board[from] === goal[to]);
      }
      return changes ? count : Infinity;
    });
  }

  /** Whether the board can be solved in `count` moves or fewer. */
  isWithin(board: string, count: number): boolean {
    const around = this.#around(board, Math.max(0, count - this.reach));
    return [...around].some(([near, moves]) => moves + (this.#nearGoal.get(near) ?? Infinity) <= count);
  }

  /** How many moves of a solution leave no more dots in place than before. Those are the ones that take thought. */
  countSetbacks(start: string, solution: readonly Move[]): number {
    let board = start;
    return solution.filter((move) => {
      const before = this.countWrong(board);
      board = this.after(board, move);
      return this.countWrong(board) >= before;
    }).length;
  }

  /** Whether a player who always leaves the most dots in place, and tries every tie, never gets there at all. */
  defeatsGreedyPlayer(start: string): boolean {
    const reached = new Set([start]);
    for (const board of reached) {
      if (board === this.goal || reached.size > MOST_GREEDY_BOARDS) return false;
      const counts = this.countWrongAfterEach(board);
      const fewest = Math.min(...counts);
      for (const move of this.moves.filter((_, index) => counts[index] === fewest))
        reached.add(this.after(board, move));
    }
    return true;
  }

  /** Every board that is at most `radius` moves from one, with its distance. */
  #around(centre: string, radius: number): Map<string, number> {
    const found = new Map([[centre, 0]]);
    for (const [board, distance] of found) {
      if (distance === radius) break;
      for (const next of this.moves.map((move) => this.after(board, move)))
        if (!found.has(next)) found.set(next, distance + 1);
    }
    return found;
  }
}
