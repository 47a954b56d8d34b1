import { type Move, reversed, simplify } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { runLength } from '../../solver/method/cells.ts';
import { type Progress, StepMatcher } from './progress.ts';

/** If the way back to a step is longer than this, a new step is begun instead. */
const LONGEST_WAY_BACK = 30;
/** No step is longer: three Fetches from the top of the tallest board. */
const LONGEST_STEP = 140;

/** A board that the player has passed through, after `count` moves. */
interface Moment {
  readonly count: number;
  readonly board: Pattern;
  readonly finished: number;
  /** The move that led to it. */
  readonly move: Move;
}

export interface CurrentStep extends Progress {
  readonly began: Moment;
  /** The moves that lead back to that progress: none, unless the player has gone astray. */
  readonly wayBack: Move[];
}

/** The step that the player is in, which began at the move count `anchor` or later. Nothing on a solved board. */
export function currentStep(
  start: Pattern,
  goal: Pattern,
  played: readonly Move[],
  anchor: number,
): CurrentStep | undefined {
  // After an Undo past the anchor, the step before must be found again.
  const known = anchor <= played.length ? anchor : 0;
  let trail = trailFrom(
    Math.max(known, played.length - LONGEST_STEP - LONGEST_WAY_BACK),
    start,
    goal,
    played,
  );
  // Moves may follow a solved board in free play, and no step begins there.
  trail = trail.slice(trail.findLastIndex(({ board }) => board.equals(goal)) + 1);
  while (trail.length > 0) {
    const found = stepAlong(trail, goal, played);
    if (typeof found !== 'number') return found;
    trail = trail.slice(found);
  }
  return undefined;
}

/** The step that began at the trail's first moment, or else the index of a better moment to try. */
function stepAlong(trail: readonly Moment[], goal: Pattern, played: readonly Move[]): CurrentStep | number {
  const began = trail[0];
  const last = trail.length - 1;
  const matcher = new StepMatcher(began.board, goal);
  const asTold = matcher.progressAfter(played.slice(began.count));
  if (asTold) return { ...asTold, began, wayBack: [] };
  const best = bestIndex(trail, 0);
  for (let index = last; index >= Math.max(last - LONGEST_WAY_BACK, 0); index--) {
    const progress = matcher.progressAt(trail[index].board);
    if (progress === 'ended') return index;
    if (progress) {
      const wayBack = wayBackAlong(trail.slice(index));
      // About four moves bring a dot home, so few lost dots are not worth a long way back.
      const worth = 3 + 4 * (began.finished - trail[last].finished);
      if (index === last || wayBack.length <= worth) return { ...progress, began, wayBack };
      break;
    }
    if (best > 0) return best;
  }
  return bestIndex(trail, 1);
}

/** The index, from `first` on, at which most dots were finished. Among equals it takes the latest. */
function bestIndex(trail: readonly Moment[], first: number): number {
  const most = Math.max(...trail.slice(first).map(({ finished }) => finished));
  return trail.findLastIndex(({ finished }) => finished === most);
}

/** The player's own moves backward, unless some of them cancel. */
function wayBackAlong([{ board }, ...since]: readonly Moment[]): Move[] {
  const retraced = reversed(since.map(({ move }) => move));
  const shortened = simplify(retraced, board);
  return shortened.length < retraced.length ? shortened : retraced;
}

/**
 * The boards that the player passed through from move `first` on. Loops that came back to the same board and gained
 * nothing are left out.
 */
function trailFrom(first: number, start: Pattern, goal: Pattern, played: readonly Move[]): Moment[] {
  const trail: Moment[] = [];
  let board = start.after(played.slice(0, first));
  let peak = 0;
  for (let count = first; count <= played.length; count++) {
    const move = played[count - 1];
    if (count > first) board = board.after([move]);
    const earlier = trail.findIndex((moment, index) => index >= peak && moment.board.equals(board));
    if (earlier >= 0) trail.length = earlier + 1;
    else trail.push({ count, board, move, finished: runLength(board.cells, goal.cells) });
    if (trail[trail.length - 1].finished > trail[peak].finished) peak = trail.length - 1;
  }
  return trail;
}
