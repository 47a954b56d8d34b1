import { dotsOf } from '../../model/rotation/label.ts';
import { type Move, simplify } from '../../model/rotation/move.ts';
import { Pattern } from '../../model/rotation/pattern.ts';
import { runLength } from '../../solver/method/cells.ts';
import { withEachSpare } from '../../solver/method/cycle-three.ts';
import { type MethodStep, nextStep } from '../../solver/method/method.ts';
import { type Progress, progressOf } from './progress.ts';

/** A player who is further than this from the step is better served by a new one. */
const LONGEST_WAY_BACK = 30;
/** No step is longer: three Fetches from the top of the tallest board. */
const LONGEST_STEP = 140;

export interface StepInHand {
  /** The move count at which the step began, and the board at that time. */
  readonly anchor: number;
  readonly board: Pattern;
  readonly step: MethodStep;
  /** What the player has done since, without the moves that cancel. */
  readonly made: readonly Move[];
  readonly progress: Progress;
}

/** The step that the player is in, given where the last known one began. Nothing if the board is solved. */
export function stepInHand(
  start: Pattern,
  goal: Pattern,
  played: readonly Move[],
  anchor: number,
): StepInHand | undefined {
  const earliest = anchor <= played.length ? anchor : Math.max(played.length - LONGEST_STEP, 0);
  const earliestBoard = start.after(played.slice(0, earliest));
  const boardAt = (count: number): Pattern => earliestBoard.after(played.slice(earliest, count));
  if (boardAt(played.length).equals(goal)) return undefined;

  const beganAt = (count: number): StepInHand | undefined => {
    const board = boardAt(count);
    const made = simplify(played.slice(count), board);
    const step = nextStep(board, goal);
    if (!step || made.length > step.moves.length + LONGEST_WAY_BACK) return undefined;
    return measureStep({ anchor: count, board, step, made }, goal);
  };
  const bestSince = (count: number): number => count + bestMoment(boardAt(count), goal, played.slice(count));

  // After an Undo past the anchor, the step before must be found again.
  const began = anchor <= played.length ? anchor : bestSince(earliest);
  const known = beganAt(began);
  if (known?.progress.wayBack.length === 0) return known;
  const best = bestSince(began);
  const found = best === began ? known : beganAt(best);
  return found && found.progress.wayBack.length <= LONGEST_WAY_BACK ? found : beganAt(played.length);
}

/** Adds the progress, or gives nothing if the step is complete. A player may pick a spare of their own. */
export function measureStep(begun: Omit<StepInHand, 'progress'>, goal: Pattern): StepInHand | undefined {
  const { board, step: planned, made } = begun;
  let nearest: StepInHand | undefined;
  for (const step of [planned, ...withEachSpare({ board, goal, dots: dotsOf(goal) }, planned)]) {
    const progress = progressOf(board, step, made);
    if (!progress) return undefined;
    if (!nearest || progress.wayBack.length < nearest.progress.wayBack.length)
      nearest = { ...begun, step, progress };
    if (progress.wayBack.length === 0) break;
  }
  return nearest;
}

/**
 * After how many of the moves the most dots were finished: of equals the latest, as nothing was broken.
 * The end of the first step counts as better than all before it, even if it is one that gives up dots.
 */
function bestMoment(start: Pattern, goal: Pattern, moves: readonly Move[]): number {
  const end = start.after(nextStep(start, goal)?.moves ?? []);
  const board = new Pattern(start);
  let best = { count: 0, run: runLength(board.cells, goal.cells) };
  moves.forEach((move, index) => {
    board.move(move);
    const run = runLength(board.cells, goal.cells);
    if (run >= best.run || board.equals(end)) best = { count: index + 1, run };
  });
  return best.count;
}
