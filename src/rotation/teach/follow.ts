import { rowAndColumn } from '../../model/grid.ts';
import { dotsOf } from '../../model/rotation/label.ts';
import { describeMove, inverse, type Move, reversed } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { plural } from '../../model/words.ts';
import { cellAfter, cellsBetween } from '../../solver/method/cells.ts';
import { solveByMethod } from '../../solver/method/method.ts';
import { movesOf, type Names, nameAt, orderOf, TRICK_NAMES } from '../../solver/method/step.ts';
import { type CurrentStep, currentStep } from './current-step.ts';
import type { Teaching } from './teaching.ts';

/**
 * What to tell a player next, or nothing if the board is solved. `anchor` is that of the last answer, or 0 at first.
 * `isOwnMove` is false if the player did not choose the last move, as when it was a hint's.
 */
export function follow(
  start: Pattern,
  goal: Pattern,
  played: readonly Move[],
  anchor: number,
  isOwnMove = true,
): Teaching | undefined {
  const current = currentStep(start, goal, played, anchor);
  if (!current) return undefined;
  const { began, step, part, wayBack } = current;
  const { board, count, finished } = began;
  const subject = nameAt({ board, goal, dots: dotsOf(goal) }, step.dot, 'the ringed');
  const isAstray = wayBack.length > 0 || current.isDetour === true;
  const mayBlame = isAstray && isOwnMove && !wasMarked(start, goal, played, anchor);
  const stateOfPart = wayBack.length > 0 ? 'later' : 'now';
  return {
    anchor: count,
    finished,
    trick: step.trick,
    title: step.title,
    heading: `Row ${rowAndColumn(board, finished)[0] + 1} of ${board.rows} · ${TRICK_NAMES[step.trick]}`,
    parts: step.parts.map(({ label }, index) => {
      if (index === part) return { label, state: stateOfPart };
      return { label, state: index < part ? 'done' : 'later' };
    }),
    ...wordsFor(current, played, { dot: subject, place: 'the dashed ring' }, mayBlame),
    ...marksFor(current),
  };
}

/** How many moves it takes to follow every step. */
export function countMethodMoves(start: Pattern, goal: Pattern): number {
  return solveByMethod(start, goal).flatMap((step) => step.moves).length;
}

/** Whether the last move was the one that had been asked for. */
function wasMarked(start: Pattern, goal: Pattern, played: readonly Move[], anchor: number): boolean {
  const before = currentStep(start, goal, played.slice(0, -1), anchor);
  return before !== undefined && [...before.wayBack, ...before.remaining][0] === played.at(-1);
}

/** Each sentence is made from the marked move, so the two cannot disagree. */
function wordsFor(
  { step, part, remaining, isDetour, wayBack }: CurrentStep,
  played: readonly Move[],
  names: Names,
  mayBlame: boolean,
): Pick<Teaching, 'next' | 'order' | 'reason' | 'news' | 'isAstray'> {
  const isOffStep = wayBack.length > 0;
  const way = isOffStep ? wayBack : remaining;
  const [next] = way;
  const moves = way.filter((_, index) => way.slice(0, index + 1).every((move) => move === next));
  const { aim, reason: reasonFor, moves: planned } = step.parts[part];
  const order = `${orderOf({ moves, aim: isOffStep ? (_, by) => `${by} to get back on track` : aim }, names)}.`;
  const news = `Next: ${describeMove(next)}`;
  if (mayBlame && undoesOvershoot(way, played))
    return {
      next,
      order,
      isAstray: true,
      reason: 'That was too far.',
      news: `${news}, as that was too far.`,
    };
  if (isOffStep) {
    const reason =
      mayBlame && way.length === 1
        ? 'That move was not part of this step.'
        : `The way back to this step takes ${plural(way.length, 'move')}.`;
    return { next, order, isAstray: true, reason, news: `${news}, to get back to the step.` };
  }
  const isAtStart = part === 0 && !isDetour && remaining.length === planned.length;
  const why = (isAtStart && step.why) || reasonFor?.(names);
  return { next, order, isAstray: false, reason: why, news: `${news}, for ${names.dot}.` };
}

/** Whether a way takes back some, but not all, of the player's last repeats of one move. */
function undoesOvershoot(way: readonly Move[], played: readonly Move[]): boolean {
  const recent = played.slice(-way.length - 1);
  return recent.length > way.length && [...way, ...recent.map(inverse)].every((move) => move === way[0]);
}

/**
 * Finds the cells to mark by working back from the end of the part, so that the rings are on the dots that will get
 * there.
 */
function marksFor(current: CurrentStep): Pick<Teaching, 'dot' | 'home' | 'settled'> {
  const { began, step, part, remaining, wayBack } = current;
  const toNow = [...movesOf(step.parts.slice(0, part + 1)), ...reversed([...wayBack, ...remaining])];
  return {
    dot: cellAfter(began.board, step.dot, toNow),
    home: placeNow(current),
    settled: cellsBetween(0, began.finished).map((cell) => cellAfter(began.board, cell, toNow)),
  };
}

/** When a dot's home moves to meet the dot, it is not marked again until the part that takes both back. */
function placeNow({ began: { board }, step, part, remaining, wayBack }: CurrentStep): number | undefined {
  const { parts, dot, home } = step;
  const carrier = parts.findIndex(({ carriesPlace }) => carriesPlace);
  if (carrier < 0 || part < carrier) return home;
  if (part > carrier + 1)
    return cellAfter(board, dot, movesOf(parts.slice(0, part + 1))) === home ? home : undefined;
  const unmade = [...wayBack, ...(part === carrier ? remaining : [])];
  return cellAfter(board, home, [...parts[carrier].moves, ...reversed(unmade)]);
}
