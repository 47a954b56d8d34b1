import { expect } from 'vitest';
import { edgesOf, rotated } from '../../../e2e/support/plain-rules.ts';
import { describeMove } from '../../model/rotation/move.ts';

/**
 * Searches toward one picture, sharing nothing with the solver or with the riddles' own searches. Its boards are
 * strings with a letter for each dot, and its moves are the names of the buttons.
 */
export class PlainSearch {
  constructor(picture) {
    const { rows, columns, cells } = picture;
    const numbered = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => row * columns + column),
    );
    this.goal = cells.join('');
    this.columns = columns;
    this.sources = new Map(edgesOf(numbered).map((name) => [name, rotated(numbered, name).flat()]));
    this.moves = [...this.sources.keys()];
    this.nearGoal = [];
  }

  after(board, moves) {
    for (const name of moves) {
      let moved = '';
      for (const cell of this.sources.get(name)) moved += board[cell];
      board = moved;
    }
    return board;
  }

  inPlace(board) {
    return [...board].filter((dot, cell) => dot === this.goal[cell]).length;
  }

  within(board, radius) {
    const found = new Map([[board, 0]]);
    for (const [here, distance] of found) {
      for (const name of distance < radius ? this.moves : []) {
        const next = this.after(here, [name]);
        if (!found.has(next)) found.set(next, distance + 1);
      }
    }
    return found;
  }

  /** Any way of at most `count` moves passes a board that is half as far from each end. */
  canBeDoneIn(count, board) {
    if (count < 0) return false;
    const radius = Math.ceil(count / 2);
    this.nearGoal[radius] ??= this.within(this.goal, radius);
    return [...this.within(board, count - radius).keys()].some((near) => this.nearGoal[radius].has(near));
  }

  /** Every way of `count` moves, from a board that has no shorter one. */
  ways(count, board) {
    if (count === 0) return [[]];
    return this.moves.flatMap((name) => {
      const next = this.after(board, [name]);
      return this.canBeDoneIn(count - 1, next) ? this.ways(count - 1, next).map((way) => [name, ...way]) : [];
    });
  }

  /** The greedy player, who tries every tie and has as many moves as they like. */
  greedWins(start) {
    const reached = new Set([start]);
    for (const board of reached) {
      const options = this.moves.map((name) => this.after(board, [name])).filter((next) => next !== board);
      const counts = options.map((next) => this.inPlace(next));
      const most = Math.max(...counts);
      if (most === board.length) return true;
      for (const next of options.filter((_, index) => counts[index] === most)) reached.add(next);
    }
    return false;
  }

  /** Whether the moves fall into two groups that touch no cell in common, and so are two separate problems. */
  isSideBySide(way) {
    const touched = (name) => this.sources.get(name).filter((from, to) => from !== to);
    const group = new Set(touched(way[0]));
    const joins = (name) => touched(name).some((cell) => group.has(cell));
    for (const _ of way) for (const cell of way.filter(joins).flatMap(touched)) group.add(cell);
    return !way.every(joins);
  }
}

export function expectSound({ start, goal, solution }, what) {
  const search = new PlainSearch(goal);
  const board = start.cells.join('');
  const colours = new Set(goal.cells);
  expect(
    {
      reached: search.after(board, solution.map(describeMove)),
      hasShorterWay: search.canBeDoneIn(solution.length - 1, board),
      greedWins: solution.length >= 3 && search.greedWins(board),
      hasGoodColours: colours.size >= 2 && colours.size <= 4,
      alike: ['OR', 'OY', 'BV', 'PV', 'PR', 'BG'].filter(([a, b]) => colours.has(a) && colours.has(b)),
    },
    what,
  ).toEqual({
    reached: search.goal,
    hasShorterWay: false,
    greedWins: false,
    hasGoodColours: true,
    alike: [],
  });
}
