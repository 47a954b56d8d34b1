import type { PuzzleBoards } from '../../../model/rotation/board-text.ts';
import { axisOf, cellsOfLine, inverse, lineOf, type Move, stepOf } from '../../../model/rotation/move.ts';
import { countInPlace, type Pattern, sourcesAfter } from '../../../model/rotation/pattern.ts';

type Solution = readonly Move[];

/** In the order of the sets that teach them. The ids are saved, so they never change. */
export const IDEA_IDS = ['edge', 'order', 'aside', 'twins', 'aboard', 'two-tricks'] as const;
export type IdeaId = (typeof IDEA_IDS)[number];

/** Something that a riddle can ask a player to discover. */
export interface Idea {
  readonly name: string;
  /** The idea, as its set introduces it. */
  readonly tip: string;
  /** What is true of a solution that shows the idea. */
  readonly clue: string;
  isShownBy(solution: Solution, boards: PuzzleBoards): boolean;
}

export const IDEAS: Readonly<Record<IdeaId, Idea>> = {
  edge: {
    name: 'Round the edge',
    tip: 'A dot that leaves one end comes back at the other.',
    clue: 'A dot has to go round the edge.',
    isShownBy: wraps,
  },
  order: {
    name: 'Which first?',
    tip: 'Where a row and a column cross, the order of the moves matters.',
    clue: 'Where lines cross, the order matters.',
    isShownBy: (solution, boards) => !solves(solution.toReversed(), boards) && !goesBack(solution),
  },
  aside: {
    name: 'Step aside',
    tip: 'Move a finished dot out of the way, and bring it back afterwards.',
    clue: 'One line goes out and comes back.',
    isShownBy: goesBack,
  },
  twins: {
    name: 'Twins',
    tip: 'A dot can give its place to another of the same colour.',
    clue: 'A dot that is in place must give way to a twin.',
    isShownBy: usesTwin,
  },
  aboard: {
    name: 'All aboard',
    tip: 'Bring two dots into one line, and a single move carries both.',
    clue: 'Two lines load a third, which carries both dots.',
    isShownBy: loadsTwo,
  },
  'two-tricks': {
    name: 'Two tricks',
    tip: 'Find two small problems in the picture, and solve one at a time.',
    clue: 'You can mend one part first, and then the rest.',
    isShownBy: splits,
  },
};

/**
 * Whether a riddle with these shortest solutions has an idea. Each of them must show it. Two tricks is the
 * exception, since the moves of two separate problems can also be mixed.
 */
export function hasIdea(id: IdeaId, solutions: readonly Solution[], boards: PuzzleBoards): boolean {
  const showsIt = (solution: Solution): boolean => IDEAS[id].isShownBy(solution, boards);
  return id === 'two-tricks' ? solutions.some(showsIt) : solutions.every(showsIt);
}

export function solves(moves: Solution, { start, goal }: PuzzleBoards): boolean {
  return start.after(moves).equals(goal);
}

/** A dot that is not of the background leaves one end of a line. */
function wraps(solution: Solution, { start, goal }: PuzzleBoards): boolean {
  const background = backgroundOf(goal);
  return solution.some((move, index) => {
    const cells = cellsOfLine(goal, axisOf(move), lineOf(move));
    const leaving = cells[stepOf(move) > 0 ? cells.length - 1 : 0];
    return start.after(solution.slice(0, index)).cells[leaving] !== background;
  });
}

function goesBack(solution: Solution): boolean {
  return solution.some((move, index) => solution.includes(inverse(move), index));
}

/** A dot that was in place, and is not of the background, ends up in another cell. */
function usesTwin(solution: Solution, { start, goal }: PuzzleBoards): boolean {
  const background = backgroundOf(goal);
  return sourcesAfter(goal, solution).some(
    (from, to) => from !== to && start.cells[from] === goal.cells[from] && goal.cells[from] !== background,
  );
}

/** Two parallel lines move, and then one that crosses them. */
function loadsTwo(solution: Solution): boolean {
  return solution.slice(2).some((move, index) => {
    const [first, second] = solution.slice(index);
    return (
      axisOf(first) === axisOf(second) && lineOf(first) !== lineOf(second) && axisOf(move) !== axisOf(first)
    );
  });
}

/** The first moves mend part of the picture and break nothing. Each part has at least two moves. */
function splits(solution: Solution, { start, goal }: PuzzleBoards): boolean {
  return solution.slice(3).some((_, index) => {
    const half = start.after(solution.slice(0, index + 2));
    const breaksNothing = goal.cells.every(
      (label, cell) => half.cells[cell] === label || start.cells[cell] !== label,
    );
    return breaksNothing && countInPlace(half, goal) > countInPlace(start, goal);
  });
}

/** The commonest colour. Nobody follows its dots by eye. */
function backgroundOf({ cells }: Pattern): string {
  const counts = new Map<string, number>();
  for (const label of cells) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0][0];
}
