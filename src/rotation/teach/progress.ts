import { type Shape, wrap } from '../../model/grid.ts';
import {
  axisOf,
  inverse,
  lineLength,
  lineOf,
  type Move,
  reversed,
  simplify,
} from '../../model/rotation/move.ts';
import type { MethodStep } from '../../solver/method/method.ts';

/** Moves of a step that follow one another on parallel lines, and so may be made in any order. */
interface Leg {
  /** The index of its first move in the step. */
  readonly first: number;
  readonly moves: Move[];
}

export interface Progress {
  /** The leg that the player is on, or nearest to. */
  readonly leg: Leg;
  /** The moves that lead back to that leg: none, unless the player has left the step. */
  readonly wayBack: readonly Move[];
  /** The move to make, and the index of the part that it serves. */
  readonly next: Move;
  readonly part: number;
}

export function legsOf(moves: readonly Move[]): Leg[] {
  const legs: Leg[] = [];
  moves.forEach((move, index) => {
    const leg = legs.at(-1)?.moves;
    if (leg && axisOf(leg[0]) === axisOf(move) && !leg.includes(inverse(move))) leg.push(move);
    else legs.push({ first: index, moves: [move] });
  });
  return legs;
}

/** How far the moves `made` have taken a step, judged by their effect. Nothing if they complete it. */
export function progressOf(shape: Shape, step: MethodStep, made: readonly Move[]): Progress | undefined {
  let toEnd = reversed(made);
  const options = legsOf(step.moves).map((leg) => {
    toEnd = simplify([...toEnd, ...leg.moves], shape);
    return { leg, ...splitWay(toEnd, leg) };
  });
  if (toEnd.length === 0) return undefined;
  const { leg, wayBack, wayOn } = options.reduce((best, option) =>
    option.wayBack.length <= best.wayBack.length ? option : best,
  );
  const index = Math.max(
    leg.moves.findIndex((move) => wayOn.some((other) => lineOf(other) === lineOf(move))),
    0,
  );
  const partOfMove = step.parts.flatMap((part, number) => part.moves.map(() => number));
  const next = wayBack[0] ?? turnToMake(shape, leg, leg.moves[index], wayOn);
  return { leg, wayBack, next, part: partOfMove[leg.first + index] };
}

/** Divides the way to the end of a leg into the moves that the leg itself allows for, and the rest. */
function splitWay(way: readonly Move[], leg: Leg): { wayBack: Move[]; wayOn: Move[] } {
  const parallelFrom = way.findLastIndex((move) => axisOf(move) !== axisOf(leg.moves[0])) + 1;
  const allowed = leg.moves.map(lineOf);
  const wayBack = way.slice(0, parallelFrom);
  const wayOn: Move[] = [];
  for (const move of way.slice(parallelFrom)) {
    const index = allowed.indexOf(lineOf(move));
    if (index >= 0) allowed.splice(index, 1);
    (index >= 0 ? wayOn : wayBack).push(move);
  }
  return { wayBack, wayOn };
}

/** The planned move, unless the player has gone too far or set off the other way round. */
function turnToMake(shape: Shape, leg: Leg, planned: Move, wayOn: readonly Move[]): Move {
  const shortest = wayOn.filter((move) => lineOf(move) === lineOf(planned));
  const otherWay = wrap(-shortest.length, lineLength(shape, axisOf(planned)));
  return otherWay <= leg.moves.filter((move) => move === planned).length ? planned : shortest[0];
}
