import { axisOf, inverse, lineLength, lineOf, lineThrough, type Move } from '../../model/rotation/move.ts';
import { Pattern } from '../../model/rotation/pattern.ts';
import { repeat } from '../../solver/method/cells.ts';
import { type MethodStep, possibleSteps } from '../../solver/method/method.ts';

/** Where in a step a board stands. */
export interface Progress {
  readonly step: MethodStep;
  /** The index of the part that is under way, and the moves that end it. */
  readonly part: number;
  readonly remaining: Move[];
  /** Whether its line has gone too far, or has set off the other way round. */
  readonly isDetour?: boolean;
}

/** Finds which step a board is part of, and how far through it. It compares colours, as a player does. */
export class StepMatcher {
  readonly #steps: readonly MethodStep[];
  /** The board after each part. Most players take the first step, so these are worked out only when needed. */
  readonly #ends = new Map<MethodStep, Pattern[]>();

  constructor(
    private readonly start: Pattern,
    goal: Pattern,
  ) {
    this.#steps = possibleSteps(start, goal);
  }

  /**
   * Returns nothing unless the moves are the first ones of the method's own step. It goes by the moves, because a
   * board can also look like a later part of the step, and the player would then be led to skip a part.
   */
  progressAfter(made: readonly Move[]): Progress | undefined {
    const [step] = this.#steps;
    if (!made.every((move, index) => move === step.moves[index])) return undefined;
    let end = 0;
    for (const [part, { moves }] of step.parts.entries()) {
      end += moves.length;
      if (made.length < end) return { step, part, remaining: step.moves.slice(made.length, end) };
    }
    return undefined;
  }

  /** Returns nothing for a board that no step passes through. */
  progressAt(board: Pattern): Progress | 'ended' | undefined {
    let detour: Progress | undefined;
    for (const step of this.#steps) {
      const ends = this.#endsOf(step);
      if (board.equals(ends[ends.length - 1])) return 'ended';
      for (let part = ends.length - 1; part >= 0; part--) {
        const { moves, isEitherWay } = step.parts[part];
        const onward = turnBetween(board, ends[part], moves[0]);
        if (onward && onward.length <= moves.length) return { step, part, remaining: onward };
        const back = onward && isEitherWay && turnBetween(board, ends[part], inverse(moves[0]));
        if (back)
          detour ??= { step, part, remaining: back.length < onward.length ? back : onward, isDetour: true };
      }
    }
    return detour;
  }

  #endsOf(step: MethodStep): Pattern[] {
    const ends = this.#ends.get(step) ?? [];
    for (const { moves } of step.parts.slice(ends.length))
      ends.push((ends.at(-1) ?? this.start).after(moves));
    this.#ends.set(step, ends);
    return ends;
  }
}

/** The fewest repeats of a move, one at least, that make one board look like another. */
function turnBetween(from: Pattern, to: Pattern, move: Move): Move[] | undefined {
  const axis = axisOf(move);
  const isOnLine = (cell: number): boolean => lineThrough(from, axis, cell) === lineOf(move);
  if (from.cells.some((label, cell) => label !== to.cells[cell] && !isOnLine(cell))) return undefined;
  const turned = new Pattern(from);
  for (let count = 1; count <= lineLength(from, axis); count++) {
    turned.move(move);
    if (turned.equals(to)) return repeat([move], count);
  }
  return undefined;
}
